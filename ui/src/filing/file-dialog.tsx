import { freshColor, MAX_FOLDER_NAME_LENGTH, type FolderColor, type Session } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FormDialog, Select, showDialog, TextInput } from '../kit';
import { formatList, t } from '../strings';
import { useWorkspace } from '../workspace';
import { ColorField } from './color-field';
import { unpick } from './picking';

const NEW_FOLDER = '';

/** `folder` is an id or a name, and null takes the cards out. */
export async function file(sessions: Session[], folder: string | null, color?: FolderColor): Promise<void> {
  const ids = sessions.map(({ id }) => id);
  await call('sessions.file', { sessions: ids, folder, color });
  ids.forEach(unpick);
}

function FileDialog({ sessions }: { sessions: Session[] }) {
  const folders = useWorkspace((state) => state.folders);
  const others = folders.filter(({ id }) => sessions.some(({ filedIn }) => filedIn !== id));
  const [chosen, setChosen] = useState(others[0]?.id ?? NEW_FOLDER);
  const [name, setName] = useState('');
  const [color, setColor] = useState(freshColor(folders));
  const folder = others.find(({ id }) => id === chosen)?.id;
  const target = folder ?? name.trim();
  const options = others.map(({ id, name: label }) => ({ value: id, label }));
  return (
    <FormDialog
      size="small"
      title={t('folder.fileTitle', { count: sessions.length })}
      description={formatList(sessions.map((session) => session.name))}
      action={t('folder.file')}
      submit={target ? () => file(sessions, target, color) : undefined}
    >
      {others.length > 0 && (
        <Field label={t('folder.label')}>
          <Select
            data-autofocus
            value={folder ?? NEW_FOLDER}
            options={[...options, { value: NEW_FOLDER, label: t('folder.new') }]}
            onValue={setChosen}
          />
        </Field>
      )}
      {!folder && (
        <>
          <Field label={t('folder.newName')}>
            <TextInput data-autofocus dir="auto" maxLength={MAX_FOLDER_NAME_LENGTH} value={name} onValue={setName} />
          </Field>
          <ColorField value={color} onValue={setColor} />
        </>
      )}
    </FormDialog>
  );
}

export const askWhereToFile = (sessions: Session[]) => showDialog(<FileDialog sessions={sessions} />);

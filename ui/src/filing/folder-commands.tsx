import { freshColor, MAX_FOLDER_NAME_LENGTH, type CardFolder } from '@belay/sdk';
import { FolderPen, FolderX, ListChecks, Folders } from 'lucide-react';
import { useState } from 'react';
import { commandsOn, type Command } from '../commands';
import { call } from '../connection';
import { confirm, Field, FormDialog, reportFailure, showDialog, TextInput, type MenuItem } from '../kit';
import { t } from '../strings';
import { passingNow, sessionsFiledIn, workspace } from '../workspace';
import { ColorField } from './color-field';
import { pick } from './picking';

/** Makes a folder, or changes the one given. */
function FolderDialog({ folder }: { folder?: CardFolder }) {
  const [name, setName] = useState(folder?.name ?? '');
  const [color, setColor] = useState(() => folder?.color ?? freshColor(workspace().folders));
  const save = () =>
    folder ? call('folders.edit', { folder: folder.id, name, color }) : call('folders.add', { name, color });
  return (
    <FormDialog
      size="small"
      title={t(folder ? 'folder.edit' : 'folder.new')}
      action={t('common.save')}
      submit={name.trim() ? save : undefined}
    >
      <Field label={t('folder.name')}>
        <TextInput data-autofocus dir="auto" maxLength={MAX_FOLDER_NAME_LENGTH} value={name} onValue={setName} />
      </Field>
      <ColorField value={color} onValue={setColor} />
    </FormDialog>
  );
}

const cardsOf = ({ id }: CardFolder) => sessionsFiledIn(workspace(), id);

async function remove(folder: CardFolder): Promise<void> {
  const question = {
    title: t('folder.removeTitle', { name: folder.name }),
    help: t('folder.removeHelp'),
    action: t('folder.remove'),
  };
  if (cardsOf(folder).length === 0 || (await confirm(question))) await call('folders.remove', { folder: folder.id });
}

const ON_A_FOLDER: Omit<Command<CardFolder>, 'group'>[] = [
  {
    id: 'folder.pickAll',
    title: 'folder.pickAll',
    icon: ListChecks,
    when: (folder) => cardsOf(folder).length > 0,
    run: (folder) => pick(passingNow(cardsOf(folder)).map(({ id }) => id)),
  },
  {
    id: 'folder.edit',
    title: 'folder.edit',
    icon: FolderPen,
    run: (folder) => showDialog(<FolderDialog folder={folder} />),
  },
  { id: 'folder.remove', title: 'folder.remove', icon: FolderX, run: remove },
];

export function folderMenu(folder: CardFolder): MenuItem[][] {
  const items = ON_A_FOLDER.filter(({ when }) => when?.(folder) ?? true).map(({ title, icon, run }) => ({
    label: t(title),
    icon,
    run: () => void Promise.resolve(run(folder)).catch(reportFailure),
  }));
  return [items];
}

export const newFolder: Command = {
  id: 'folder.new',
  title: 'folder.new',
  group: 'group.sidebar',
  icon: Folders,
  run: () => showDialog(<FolderDialog />),
};

/** From the palette or a key, the folder is that of the selected session. */
const folderCommand = commandsOn('group.sidebar', ({ session }) =>
  workspace().folders.find(({ id }) => id === session?.filedIn),
);

export const folderCommands = [newFolder, ...ON_A_FOLDER.map(folderCommand)];

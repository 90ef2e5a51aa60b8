import { LAYOUTS_TOPIC, sessionsIn, type Layout } from '@belay/sdk';
import { LayoutDashboard, Pencil, Save, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { CommandButton, type Command } from '../commands';
import { call, useQuery, useRevision } from '../connection';
import {
  Button,
  Dialog,
  ErrorNote,
  Field,
  FormDialog,
  IconButton,
  Loading,
  reportOutcome,
  showDialog,
  TextInput,
  useAction,
  useCloseDialog,
} from '../kit';
import { arrangement } from '../navigation';
import { formatList, t } from '../strings';
import { showLayout } from './arranging';
import { placePanes, styleOf } from './geometry';
import styles from './layouts.module.css';
import { useMode } from './mode';

export const useSavedLayouts = () => useQuery('layouts.list', {}, useRevision(LAYOUTS_TOPIC));

export const openLayout = async (name: string) => showLayout((await call('layouts.open', { name })).layout);

export const describeLayout = ({ sessions }: Layout) =>
  formatList(sessions.map(({ name }) => name)) || t('layouts.allForgotten');

function SaveDialog() {
  const [typed, setTyped] = useState(useMode.getState().name);
  const name = typed.trim();
  const replaces = useSavedLayouts().data?.some((each) => each.name === name);
  const save = async () => {
    await call('layouts.save', { name, panes: arrangement().panes, force: replaces });
    useMode.setState({ name });
    reportOutcome(t('layouts.saved', { name }));
  };
  return (
    <FormDialog
      size="small"
      title={t('layouts.saveTitle')}
      description={t('layouts.saveHelp')}
      action={t(replaces ? 'layouts.replace' : 'layouts.saveAction')}
      submit={name ? save : undefined}
    >
      <Field label={t('layouts.name')}>
        <TextInput data-autofocus value={typed} onValue={setTyped} onFocus={({ target }) => target.select()} />
      </Field>
    </FormDialog>
  );
}

function RenameDialog({ name }: { name: string }) {
  const [to, setTo] = useState(name);
  const rename = async () => {
    const renamed = await call('layouts.rename', { name, to });
    if (useMode.getState().name === name) useMode.setState({ name: renamed.name });
    showDialog(<LayoutsDialog />);
  };
  return (
    <FormDialog
      size="small"
      title={t('layouts.rename')}
      action={t('layouts.saveAction')}
      submit={to.trim() ? rename : undefined}
    >
      <Field label={t('layouts.name')}>
        <TextInput data-autofocus value={to} onValue={setTo} onFocus={({ target }) => target.select()} />
      </Field>
    </FormDialog>
  );
}

function Sketch({ panes }: Pick<Layout, 'panes'>) {
  return (
    <svg className={styles.sketch} aria-hidden>
      {placePanes(panes).map(({ id, box }) => {
        const { left, top, width, height } = styleOf(box);
        return <rect key={id} x={left} y={top} width={width} height={height} />;
      })}
    </svg>
  );
}

function LayoutsDialog() {
  const { data: layouts, error: unread } = useSavedLayouts();
  const { error, run } = useAction();
  const close = useCloseDialog();
  const [removed, setRemoved] = useState<Layout>();
  const remove = async (layout: Layout) => {
    await call('layouts.remove', { name: layout.name });
    setRemoved(layout.sessions.length > 0 ? layout : undefined);
  };
  const restore = async ({ name, panes }: Layout) => {
    await call('layouts.save', { name, panes });
    setRemoved(undefined);
  };
  return (
    <Dialog
      title={t('layouts.title')}
      error={error}
      actions={saveLayout.when?.({}) && <CommandButton command={saveLayout} />}
    >
      {unread ? <ErrorNote text={unread} /> : !layouts && <Loading />}
      {layouts?.length === 0 && <p>{t('layouts.none')}</p>}
      <ul className={styles.saved}>
        {layouts?.map((layout) => (
          <li key={layout.name} aria-label={layout.name}>
            <button type="button" onClick={() => run(() => openLayout(layout.name).then(close))}>
              <Sketch panes={layout.panes} />
              <span>
                <span className="truncate">{layout.name}</span>
                <small className="truncate">{describeLayout(layout)}</small>
              </span>
            </button>
            <IconButton
              icon={Pencil}
              label={t('layouts.rename')}
              onClick={() => showDialog(<RenameDialog name={layout.name} />)}
            />
            <IconButton icon={Trash2} label={t('layouts.remove')} onClick={() => run(() => remove(layout))} />
          </li>
        ))}
      </ul>
      {removed && (
        <p role="status" className={styles.removed}>
          <span className="truncate">{t('layouts.removed', { name: removed.name })}</span>
          <Button variant="quiet" onClick={() => run(() => restore(removed))}>
            {t('layouts.undo')}
          </Button>
        </p>
      )}
    </Dialog>
  );
}

const saveLayout: Command = {
  id: 'layouts.save',
  title: 'layouts.save',
  group: 'group.panes',
  icon: Save,
  when: () => sessionsIn(arrangement().panes).length > 0,
  run: () => showDialog(<SaveDialog />),
};

const showLayouts: Command = {
  id: 'layouts.list',
  title: 'layouts.list',
  group: 'group.panes',
  icon: LayoutDashboard,
  run: () => showDialog(<LayoutsDialog />),
};

export const SAVING_COMMANDS = [saveLayout, showLayouts];

import type { Session } from '@belay/sdk';
import { Power } from 'lucide-react';
import { useEffect } from 'react';
import type { Command } from '../commands';
import { call, socket } from '../connection';
import { CommandLine, Dialog, FormDialog, Note, showDialog, useCloseDialog } from '../kit';
import { isAppWindow, useMachine } from '../links';
import { StateIcon, StateWord } from '../sessions';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './desktop.module.css';

const isBusy = ({ state, guess }: Session) => state === 'waiting' || (state === 'busy' && !guess);

/** It stays until a host answers again. */
function HasQuit() {
  const machine = useMachine();
  const close = useCloseDialog();
  useEffect(() => {
    socket.on('connect', close);
    return () => void socket.off('connect', close);
  }, [close]);
  return (
    <Dialog size="small" title={t('desktop.hasQuit')} description={t('desktop.hasQuitHelp')}>
      <CommandLine command={machine ? `belay ssh ${machine}` : 'belay'} />
    </Dialog>
  );
}

async function quit(force: boolean): Promise<void> {
  await call('host.quit', { force });
  showDialog(<HasQuit />);
  if (isAppWindow()) window.close();
}

function QuitDialog() {
  const machine = useMachine();
  const busy = useWorkspace(({ sessions }) => [...sessions.values()].filter(isBusy));
  const isAnyBusy = busy.length > 0;
  return (
    <FormDialog
      size="small"
      title={machine ? t('desktop.quitTitleOn', { machine }) : t('desktop.quitTitle')}
      description={t('desktop.quitHelp')}
      action={t(isAnyBusy ? 'desktop.quitAnyway' : 'desktop.quitNow')}
      variant={isAnyBusy ? 'danger' : 'primary'}
      submit={() => quit(isAnyBusy)}
    >
      {isAnyBusy && (
        <>
          <Note text={t('desktop.stillBusy', { count: busy.length })} />
          <ul className={styles.busy} aria-label={t('desktop.busyList')} tabIndex={0}>
            {busy.map((session) => (
              <li key={session.id}>
                <StateIcon session={session} />
                <span className="truncate">{session.name}</span>
                <StateWord session={session} />
              </li>
            ))}
          </ul>
        </>
      )}
    </FormDialog>
  );
}

export const quitBelay: Command = {
  id: 'app.quit',
  title: 'desktop.quit',
  group: 'group.window',
  icon: Power,
  run: () => showDialog(<QuitDialog />),
};

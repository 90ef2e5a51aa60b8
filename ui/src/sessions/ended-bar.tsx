import type { Session } from '@belay/sdk';
import { applies, CommandButton } from '../commands';
import { t } from '../strings';
import styles from './ended-bar.module.css';
import { resumeAsShell, resumeFresh, resumeSession } from './session-commands';

function whatHappened({ state, exitCode, parkedBy }: Session): string {
  if (parkedBy === 'idle') return t('resources.parked');
  if (state === 'parked') return t(parkedBy === 'user' ? 'ended.closed' : 'ended.parked');
  return exitCode ? t('ended.exitedWith', { code: exitCode }) : t('ended.exited');
}

/** Says why a session does not run, and offers the ways to start it again. */
export function EndedBar({ session }: { session: Session }) {
  const target = { session };
  const others = [resumeFresh, resumeAsShell].filter((command) => applies(command, target));
  return (
    <div className={styles.bar}>
      <p>
        <strong>{whatHappened(session)}</strong> {t(session.conversationId ? 'ended.continues' : 'ended.restarts')}
      </p>
      <CommandButton variant="primary" command={resumeSession} target={target} />
      {others.map((command) => (
        <CommandButton key={command.id} command={command} target={target} />
      ))}
    </div>
  );
}

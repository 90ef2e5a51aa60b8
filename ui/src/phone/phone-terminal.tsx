import { isRunning, type Session } from '@belay/sdk';
import { t } from '../strings';
import { TerminalView } from '../terminal';
import { KEYS, press } from './keys';
import styles from './session.module.css';

function KeyBar() {
  return (
    // Taking the focus from the terminal would put the on-screen keyboard away.
    <div
      role="group"
      aria-label={t('phone.keys')}
      className={styles.keys}
      onMouseDown={(event) => event.preventDefault()}
    >
      {KEYS.map((key) => (
        <button key={key.cap} aria-label={key.name && t(key.name)} onClick={() => press(key)}>
          {key.cap}
        </button>
      ))}
    </div>
  );
}

/** The terminal at the size that it has elsewhere, to be panned. */
export function PhoneTerminal({ session }: { session: Session }) {
  return (
    <div className={styles.terminal}>
      <TerminalView session={session} />
      {isRunning(session) && <KeyBar />}
    </div>
  );
}

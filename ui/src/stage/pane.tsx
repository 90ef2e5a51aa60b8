import { isRunning, type Session } from '@belay/sdk';
import { FailedPrompts } from '../delivery';
import { ErrorBoundary } from '../kit';
import { ScriptQuestion } from '../scripts';
import { EndedBar, useMarkRead } from '../sessions';
import { Slot } from '../slots';
import { TerminalView } from '../terminal';
import { Notices } from './notices';
import { PaneHeader } from './pane-header';
import { SharedConversation } from './shared-conversation';
import styles from './stage.module.css';

/** One session on the stage. A failure in what surrounds the terminal leaves the terminal as it is. */
export function Pane({ session, focused }: { session: Session; focused: boolean }) {
  useMarkRead(session);
  return (
    <div className={styles.pane}>
      <ErrorBoundary>
        <PaneHeader session={session} />
      </ErrorBoundary>
      <ErrorBoundary>
        <Notices notices={session.notices} />
        <SharedConversation session={session} />
        <FailedPrompts session={session} />
        <ScriptQuestion session={session} />
        <Slot name="paneBar" about={{ session }} />
      </ErrorBoundary>
      <div className={styles.terminal}>
        <ErrorBoundary>
          <TerminalView session={session} focused={focused} />
        </ErrorBoundary>
      </div>
      <ErrorBoundary>{!isRunning(session) && <EndedBar session={session} />}</ErrorBoundary>
    </div>
  );
}

import { ReconnectBanner } from '../connection';
import { useSelectedSession } from '../navigation';
import { TerminalRuler } from '../terminal';
import { EmptyStage } from './empty-stage';
import { Pane } from './pane';
import styles from './stage.module.css';

export function Stage() {
  const session = useSelectedSession();
  return (
    <main className={styles.stage}>
      <div className={styles.terminalPlace}>
        <TerminalRuler />
      </div>
      {session ? <Pane key={session.id} session={session} /> : <EmptyStage />}
      <ReconnectBanner />
    </main>
  );
}

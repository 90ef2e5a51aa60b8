import { ReconnectBanner } from '../connection';
import { usePage, useSelectedSession } from '../navigation';
import { CurrentPage } from '../slots';
import { TerminalRuler } from '../terminal';
import { EmptyStage } from './empty-stage';
import { Pane } from './pane';
import styles from './stage.module.css';

export function Stage() {
  const session = useSelectedSession();
  const page = usePage();
  return (
    <main className={styles.stage}>
      <div className={styles.terminalPlace}>
        <TerminalRuler />
      </div>
      {page ? <CurrentPage page={page} /> : session ? <Pane key={session.id} session={session} /> : <EmptyStage />}
      <ReconnectBanner />
    </main>
  );
}

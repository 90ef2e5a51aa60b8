import { isRunning, type Checkout, type Session } from '@belay/sdk';
import { Bot } from 'lucide-react';
import { call } from '../connection';
import { Button, ErrorNote, useAction, useCloseDialog } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { sessionsOf, takesPrompts, useWorkspace } from '../workspace';
import styles from './checkouts.module.css';

/** For a dialog: a button for each agent that can be asked to resolve a checkout's conflict with its base. */
export function HandOver({ checkout: { project, path } }: { checkout: Checkout }) {
  const agents = useWorkspace((state) =>
    sessionsOf(state, project).filter((each) => each.checkout === path && isRunning(each) && takesPrompts(each)),
  );
  const { error, run } = useAction();
  const close = useCloseDialog();
  const handOver = async (session: Session) => {
    await call('checkouts.handOverConflict', { session: session.id });
    close();
    select(session);
  };
  return (
    <div className={styles.handOver}>
      {agents.length === 0 && t('conflict.noAgent')}
      {agents.map((session) => (
        <Button key={session.id} icon={Bot} onClick={() => run(() => handOver(session))}>
          <span className="truncate">{t('conflict.handOver', { name: session.name })}</span>
        </Button>
      ))}
      {error && <ErrorNote text={error} />}
    </div>
  );
}

import type { Session } from '@belay/sdk';
import { CircleAlert, Copy, ListOrdered, PenLine, ShieldOff } from 'lucide-react';
import { Mark } from '../kit';
import { Slot } from '../slots';
import { t } from '../strings';
import styles from './card.module.css';

/** What is true of a session besides its state. */
export function CardMarks({ session }: { session: Session }) {
  const { skipPermissions, draft, queue, sharesConversationWith, unread } = session;
  const failed = queue.filter(({ status }) => status === 'failed').length;
  const queued = queue.length - failed;
  return (
    <>
      {skipPermissions && <Mark icon={ShieldOff} tone="waiting" label={t('session.skipsPermissions')} />}
      {sharesConversationWith.length > 0 && <Mark icon={Copy} tone="waiting" label={t('session.shared')} />}
      {failed > 0 && <Mark icon={CircleAlert} tone="failed" label={t('queue.failed', { count: failed })} />}
      {queued > 0 && <Mark icon={ListOrdered} count={queued} label={t('queue.count', { count: queued })} />}
      <Slot name="cardMark" about={{ session }} />
      {draft && <Mark icon={PenLine} label={t('session.draft')} />}
      {unread && <span className={styles.unread} role="img" aria-label={t('session.unread')} />}
    </>
  );
}

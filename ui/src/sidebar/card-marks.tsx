import type { Session } from '@belay/sdk';
import { CircleAlert, Copy, ListOrdered, PenLine, ShieldOff, type LucideIcon } from 'lucide-react';
import { t } from '../strings';
import styles from './card.module.css';

interface MarkProps {
  icon: LucideIcon;
  label: string;
  tone?: 'waiting' | 'failed';
  count?: number;
}

function Mark({ icon: Icon, label, tone, count }: MarkProps) {
  return (
    <span className={styles.mark} data-tone={tone} role="img" aria-label={label} title={label}>
      <Icon />
      {count}
    </span>
  );
}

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
      {draft && <Mark icon={PenLine} label={t('session.draft')} />}
      {unread && <span className={styles.unread} role="img" aria-label={t('session.unread')} />}
    </>
  );
}

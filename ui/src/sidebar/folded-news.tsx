import { TriangleAlert } from 'lucide-react';
import { t } from '../strings';
import { needsYou, useWorkspace } from '../workspace';
import cardStyles from './card.module.css';
import styles from './sidebar.module.css';

/** Folding must not hide that one of the sessions inside wants a look. */
export function FoldedNews({ ids }: { ids: string[] }) {
  const news = useWorkspace((state) => {
    const sessions = ids.flatMap((id) => state.sessions.get(id) ?? []);
    return sessions.some(needsYou) ? 'waiting' : sessions.some(({ unread }) => unread) && 'unread';
  });
  return (
    <>
      {ids.length > 0 && <small className={styles.count}>{ids.length}</small>}
      {news === 'waiting' && (
        <TriangleAlert className={styles.waiting} role="img" aria-label={t('sidebar.holdsWaiting')} />
      )}
      {news === 'unread' && <span className={cardStyles.unread} role="img" aria-label={t('sidebar.holdsUnread')} />}
    </>
  );
}

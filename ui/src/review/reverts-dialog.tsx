import { Answered } from '../connection';
import { Button, Dialog, useAction } from '../kit';
import { formatDate, t } from '../strings';
import { describeRevert, undoRevert } from './actions';
import styles from './review.module.css';
import { useLive } from './use-live';

export function RevertsDialog({ checkout }: { checkout: string }) {
  const query = useLive('review.reverts', { path: checkout }, checkout);
  const { error, run } = useAction();
  return (
    <Dialog
      title={t('revert.title')}
      description={t(query.data?.length === 0 ? 'revert.none' : 'revert.help')}
      error={error}
    >
      <Answered query={query}>
        {(reverts) => (
          <ul className={styles.reverts}>
            {reverts.map((revert) => (
              <li key={revert.id}>
                <span className="truncate">{describeRevert(revert)}</span>
                <time>{formatDate(revert.at)}</time>
                <Button variant="quiet" onClick={() => run(() => undoRevert(checkout, revert))}>
                  {t('review.undo')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Answered>
    </Dialog>
  );
}

import type { Project, RemovedWorktree } from '@belay/sdk';
import { labelOf } from '../checkouts';
import { Answered, useQuery } from '../connection';
import { Button, Dialog, ErrorNote, Message, useAction, useCloseDialog } from '../kit';
import { formatDate, t } from '../strings';
import { restore } from './outcomes';
import { useActivity } from './use-activity';
import styles from './worktrees.module.css';

function Entry({ project, removed }: { project: string; removed: RemovedWorktree }) {
  const { pending, error, run } = useAction();
  const close = useCloseDialog();
  return (
    <li aria-label={labelOf(removed)}>
      <div>
        <code className="truncate" title={removed.path}>
          {labelOf(removed)}
        </code>
        <time>{formatDate(removed.removedAt)}</time>
        <Button variant="quiet" pending={pending} onClick={() => run(() => restore(project, removed).then(close))}>
          {t('removed.restore')}
        </Button>
      </div>
      {removed.work.length > 0 && <Message text={removed.work.join('; ')} />}
      {error && <ErrorNote text={error} />}
    </li>
  );
}

export function RemovedDialog({ project: { path, name } }: { project: Project }) {
  const query = useQuery('worktrees.removed', { project: path }, useActivity(path));
  return (
    <Dialog title={t('removed.title', { name })}>
      <Answered query={query}>
        {(all) => (
          <ul className={styles.removed}>
            {all.length === 0 && <li>{t('removed.none')}</li>}
            {all.map((removed) => (
              <Entry key={removed.id} project={path} removed={removed} />
            ))}
          </ul>
        )}
      </Answered>
    </Dialog>
  );
}

import type { ScopedDiff, Session } from '@belay/sdk';
import { GitCommitHorizontal, MessageSquare } from 'lucide-react';
import { commitChanges } from '../checkouts';
import { runCommand } from '../commands';
import { Button, showDialog } from '../kit';
import { t } from '../strings';
import { useCheckout } from '../workspace';
import { commitStaged } from './commands';
import { CommentsDialog } from './comments-dialog';
import styles from './review.module.css';

interface Props {
  session: Session;
  checkout: string;
  diff: ScopedDiff;
}

/** The two ways in which a review ends: comments for the agent, and a commit. */
export function FooterBar({ session, checkout, diff }: Props) {
  const { comments, staged, files } = diff;
  const target = { checkout: useCheckout(checkout) };
  const unsent = comments.filter(({ sent }) => !sent).length;
  const canCommit = staged.length > 0 || files.some((file) => file.staged);
  const commit = () => void runCommand(staged.length > 0 ? commitStaged : commitChanges, target);
  if (comments.length === 0 && !canCommit) return null;
  return (
    <div className={styles.footer}>
      {comments.length > 0 && (
        <Button
          variant={unsent > 0 ? 'primary' : 'plain'}
          icon={MessageSquare}
          onClick={() => showDialog(<CommentsDialog session={session} checkout={checkout} />)}
        >
          {unsent > 0 ? t('comments.sendSome', { count: unsent }) : t('comments.sentSome', { count: comments.length })}
        </Button>
      )}
      {canCommit && (
        <Button icon={GitCommitHorizontal} onClick={commit}>
          {staged.length > 0 ? t('staging.commitSome', { count: staged.length }) : t('staging.commitAll')}
        </Button>
      )}
    </div>
  );
}

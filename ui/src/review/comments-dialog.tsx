import { isRunning, type Session } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Button, Dialog, Field, reportOutcome, Select, useAction, useCloseDialog } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { sessionsOnShow, takesPrompts, useWorkspace } from '../workspace';
import { CommentCard } from './comment-card';
import styles from './comments.module.css';
import { useLive } from './use-live';

/** All of a checkout's comments, and the way to hand the unsent ones to a session. */
export function CommentsDialog({ session, checkout }: { session: Session; checkout: string }) {
  const { data: comments = [], error: unread } = useLive('review.comments', { path: checkout }, checkout);
  const sessions = useWorkspace((state) =>
    sessionsOnShow(state).filter((each) => isRunning(each) || each.id === session.id),
  );
  // From a shell, the likely reader is the agent that works beside it.
  const likely = [session, ...sessions].find((each) => each.checkout === checkout && takesPrompts(each)) ?? session;
  const [to, setTo] = useState(likely.id);
  const target = sessions.find(({ id }) => id === to) ?? session;
  const { pending, error, run } = useAction();
  const close = useCloseDialog();
  const hasUnsent = comments.some(({ sent }) => !sent);

  const send = (insert: boolean) =>
    run(async () => {
      const { count } = await call('review.sendComments', { path: checkout, to: target.id, insert });
      close();
      if (insert) select(target);
      else reportOutcome(t('comments.queued', { count, name: target.name }));
    });
  const actions = (
    <>
      <Button disabled={!hasUnsent} onClick={() => send(true)}>
        {t('comments.insert')}
      </Button>
      <Button type="submit" variant="primary" disabled={!hasUnsent} pending={pending}>
        {t('comments.send')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('comments.title')}
      description={t('comments.help')}
      error={error ?? unread}
      actions={actions}
      onSubmit={() => send(false)}
    >
      <Field label={t('comments.to')}>
        <Select
          data-autofocus
          value={target.id}
          options={sessions.map(({ id, name }) => ({ value: id, label: name }))}
          onValue={setTo}
          // Unlike a text field, a list does not submit its form.
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !hasUnsent) return;
            event.preventDefault();
            send(false);
          }}
        />
      </Field>
      <div className={styles.list}>
        {comments.map((comment) => (
          <CommentCard key={comment.id} checkout={checkout} comment={comment} apart />
        ))}
      </div>
    </Dialog>
  );
}

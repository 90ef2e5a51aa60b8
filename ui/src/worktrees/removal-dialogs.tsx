import { codeOf, type Checkout } from '@belay/sdk';
import { labelOf, Progress } from '../checkouts';
import { Answered, call, useQuery } from '../connection';
import { Button, FormDialog, Message, Note, showDialog } from '../kit';
import { formatList, t } from '../strings';
import { useWorkspace } from '../workspace';
import { reportRemoval } from './outcomes';
import { useActivity } from './use-activity';
import styles from './worktrees.module.css';

function useRemoval({ project, path }: Checkout) {
  const days = useWorkspace(({ preferences }) => preferences['worktrees.keepRemovedDays']);
  const preview = useQuery('worktrees.previewRemoval', { project, worktree: path }, useActivity(project));
  return { preview, help: t('remove.help', { count: days }) };
}

function Work({ work }: { work: string[] }) {
  return (
    <div>
      <p>{t(work.length > 0 ? 'remove.work' : 'remove.noWork')}</p>
      <ul className={styles.work}>
        {work.map((text) => (
          <li key={text}>
            <Message text={text} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Closing and removing a worktree whose work is `merged` discards nothing, and is worded so. */
export function DiscardDialog({ checkout, merged }: { checkout: Checkout; merged?: boolean }) {
  const { project, path } = checkout;
  const { preview, help } = useRemoval(checkout);
  const discard = async () => {
    const { removed, notices } = await call('worktrees.discard', { path });
    reportRemoval({ project, removed: [removed], notices });
  };
  return (
    <FormDialog
      title={t(merged ? 'remove.title' : 'discard.title', { branch: labelOf(checkout) })}
      description={help}
      variant="danger"
      action={t(merged ? 'remove.action' : 'discard.action')}
      submit={preview.data && discard}
      extra={<Progress folder={project} />}
    >
      <Answered query={preview}>
        {({ work, running }) => (
          <>
            <Work work={work} />
            {running.length > 0 && <Note text={t('discard.running', { names: formatList(running) })} />}
          </>
        )}
      </Answered>
    </FormDialog>
  );
}

export function RemoveDialog({ checkout }: { checkout: Checkout }) {
  const { project, path } = checkout;
  const { preview, help } = useRemoval(checkout);
  const { work = [], running = [] } = preview.data ?? {};
  const remove = async (force: boolean) => {
    const { removed, notices } = await call('worktrees.remove', { project, worktree: path, force });
    reportRemoval({ project, removed: [removed], notices });
  };
  // Agreeing to save the work is not agreeing to break a lock, so force is not the first try.
  const removeAsShown = () =>
    remove(false).catch((error: unknown) => {
      if (work.length === 0 || codeOf(error) !== 'unsaved_work') throw error;
      return remove(true);
    });
  const discardInstead = (
    <Button onClick={() => showDialog(<DiscardDialog checkout={checkout} />)}>{t('discard.command')}</Button>
  );
  return (
    <FormDialog
      title={t('remove.title', { branch: labelOf(checkout) })}
      description={help}
      variant="danger"
      action={t(work.length > 0 ? 'remove.saving' : 'remove.action')}
      submit={preview.data && running.length === 0 ? removeAsShown : undefined}
      force={{ action: t('remove.force'), submit: () => remove(true) }}
      extra={running.length > 0 && !checkout.problem ? discardInstead : <Progress folder={project} />}
    >
      <Answered query={preview}>{() => <Work work={work} />}</Answered>
      {running.length > 0 && <Note text={t('remove.running', { names: formatList(running) })} />}
    </FormDialog>
  );
}

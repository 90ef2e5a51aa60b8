import { codeOf, messageOf, type Checkout } from '@belay/sdk';
import { ArrowDownToLine, ArrowUpFromLine, GitCommitHorizontal } from 'lucide-react';
import { checkoutCommand } from '../commands';
import { call } from '../connection';
import { Dialog, ErrorNote, reportOutcome, showDialog } from '../kit';
import { t } from '../strings';
import { labelOf } from './checkout-signs';
import { CommitDialog } from './commit-dialog';
import { HandOver } from './hand-over';

export const commitChanges = checkoutCommand({
  id: 'checkout.commit',
  title: 'commit.command',
  icon: GitCommitHorizontal,
  when: ({ problem }) => !problem,
  run: (checkout) => showDialog(<CommitDialog checkout={checkout} />),
});

export const pushBranch = checkoutCommand({
  id: 'checkout.push',
  title: 'push.command',
  icon: ArrowUpFromLine,
  when: ({ problem, branch }) => !problem && branch !== null,
  run: async ({ path }) => reportOutcome(t('push.done', await call('checkouts.push', { path }))),
});

async function update(checkout: Checkout): Promise<void> {
  try {
    const { from, commits, notices } = await call('checkouts.update', { path: checkout.path });
    reportOutcome(t('update.done', { from, count: commits }), { notices });
  } catch (error) {
    if (codeOf(error) !== 'conflict') throw error;
    showDialog(
      <Dialog title={t('conflict.title', { branch: labelOf(checkout) })}>
        <ErrorNote text={messageOf(error)} />
        <HandOver checkout={checkout} />
      </Dialog>,
    );
  }
}

export const updateFromBase = checkoutCommand({
  id: 'checkout.update',
  title: 'update.command',
  icon: ArrowDownToLine,
  when: ({ status }) => Boolean(status?.compared),
  run: update,
});

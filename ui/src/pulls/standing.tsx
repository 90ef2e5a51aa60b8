import type { PullSummary } from '@belay/sdk';
import { GitMerge, GitPullRequest, GitPullRequestClosed, GitPullRequestDraft } from 'lucide-react';
import { Tag } from '../kit';
import { t } from '../strings';

export const STATE_ICONS = {
  open: GitPullRequest,
  draft: GitPullRequestDraft,
  merged: GitMerge,
  closed: GitPullRequestClosed,
};

export const TONES = {
  passed: 'done',
  failed: 'failed',
  pending: undefined,
  skipped: undefined,
  approved: 'done',
  changesRequested: 'waiting',
  required: undefined,
  dismissed: undefined,
} as const;

export const isOpen = ({ state }: PullSummary) => state === 'open' || state === 'draft';
export const nameOf = (author: string | null) => author ?? t('pulls.deletedAccount');

/** How a pull request stands, in a few tags. Checks and reviews matter only while it is open. */
export function Standing({ pull }: { pull: PullSummary }) {
  const { state, checks, review, conflicts } = pull;
  if (!isOpen(pull)) return <Tag tone={state === 'merged' ? 'done' : undefined}>{t(`pulls.state.${state}`)}</Tag>;
  return (
    <>
      {(state === 'draft' || !(checks ?? review)) && <Tag>{t(`pulls.state.${state}`)}</Tag>}
      {checks && <Tag tone={TONES[checks]}>{t(`pulls.checks.${checks}`)}</Tag>}
      {review && <Tag tone={TONES[review]}>{t(`pulls.review.${review}`)}</Tag>}
      {conflicts && <Tag tone="waiting">{t('pulls.conflicts')}</Tag>}
    </>
  );
}

import type { IssueSummary, PullCheck, PullCommit, PullSummary } from '@belay/sdk';
import { CircleDot, GitBranchPlus } from 'lucide-react';
import { call } from '../connection';
import { Button, reportFailure, Tag, useAction } from '../kit';
import { formatMoment, t } from '../strings';
import { paneSize } from '../terminal';
import { showHandOver } from './commands';
import styles from './pulls.module.css';
import { nameOf, Standing, STATE_ICONS, TONES } from './standing';
import { showPull } from './view-state';

function Words({ title, details }: { title: string; details: string[] }) {
  return (
    <span className={styles.words}>
      <span dir="auto">{title}</span>
      <small className="truncate">{details.join(' · ')}</small>
    </span>
  );
}

export function PullRow({ project, pull }: { project: string; pull: PullSummary }) {
  const { number, title, state, author, branch, updatedAt } = pull;
  const Icon = STATE_ICONS[state];
  return (
    <li>
      <button type="button" className={styles.row} onClick={() => showPull(project, number)}>
        <Icon />
        <Words title={title} details={[`#${number}`, nameOf(author), branch, formatMoment(updatedAt)]} />
        <Standing pull={pull} />
      </button>
    </li>
  );
}

export function IssueRow({ project, issue }: { project: string; issue: IssueSummary }) {
  const { number, title, author, updatedAt } = issue;
  const { pending, run } = useAction();
  const start = () => call('pulls.startIssue', { project, number, size: paneSize() }).then(showHandOver, reportFailure);
  return (
    <li className={styles.row}>
      <CircleDot />
      <Words title={title} details={[`#${number}`, nameOf(author), formatMoment(updatedAt)]} />
      <Button icon={GitBranchPlus} pending={pending} onClick={() => run(start)}>
        {t('pulls.startIssue')}
      </Button>
    </li>
  );
}

export function CommitRow({ commit: { id, subject, author, authorship, at } }: { commit: PullCommit }) {
  return (
    <li className={styles.row}>
      <Words title={subject} details={[author, formatMoment(at)]} />
      {authorship !== 'own' && <Tag tone="waiting">{t(`pulls.authorship.${authorship}`)}</Tag>}
      <code title={id}>{id.slice(0, 7)}</code>
    </li>
  );
}

export function CheckRow({ check: { name, state, summary, url } }: { check: PullCheck }) {
  return (
    <li className={styles.row}>
      <span className={styles.words}>
        {url ? (
          <a href={url} target="_blank" rel="noreferrer">
            {name}
          </a>
        ) : (
          name
        )}
        <small className="truncate">{summary}</small>
      </span>
      <Tag tone={TONES[state]}>{t(`pulls.check.${state}`)}</Tag>
    </li>
  );
}

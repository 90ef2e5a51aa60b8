import type { PullRemark, PullThread } from '@belay/sdk';
import type { SyntheticEvent } from 'react';
import { visible } from '../code';
import { call } from '../connection';
import { Button, reportFailure, Tag, useAction } from '../kit';
import { Markdown } from '../markdown';
import { formatMoment, t } from '../strings';
import { Composer } from './composer';
import { useDraft } from './drafts';
import styles from './remarks.module.css';
import { nameOf, TONES } from './standing';

export function Remark({ author, at, body, verdict }: Omit<PullRemark, 'id'>) {
  return (
    <article className={styles.remark}>
      <header>
        <b>{nameOf(author)}</b>
        {formatMoment(at)}
        {verdict && <Tag tone={TONES[verdict]}>{t(`pulls.review.${verdict}`)}</Tag>}
      </header>
      {body && <Markdown text={body} />}
    </article>
  );
}

/** The diff viewer around a thread would take its letters for shortcuts, and its clicks for a wish to scroll. */
const keepToItself = (event: SyntheticEvent) => event.stopPropagation();

/** A resolved thread is folded, unless a reply to it is being written. */
export function Thread({ project, thread }: { project: string; thread: PullThread }) {
  const { id, path, line, resolved, outdated, comments } = thread;
  const place = visible(line === null ? path : `${path}:${line}`);
  const isReplying = useDraft(id) !== undefined;
  const { pending, run } = useAction();
  const toggle = () => call('pulls.resolve', { project, thread: id, resolved: !resolved }).catch(reportFailure);
  const reply = (body: string) => call('pulls.reply', { project, thread: id, body });
  return (
    <details
      className={styles.thread}
      aria-label={t('pulls.thread', { place })}
      open={!resolved || isReplying}
      onKeyDown={keepToItself}
      onClick={keepToItself}
    >
      <summary>
        <code>{place}</code> {outdated && <Tag>{t('pulls.outdated')}</Tag>}{' '}
        {resolved && <Tag tone="done">{t('pulls.resolved')}</Tag>}
      </summary>
      {comments.map(({ id: key, ...remark }) => (
        <Remark key={key} {...remark} />
      ))}
      <Composer draft={id} rows={1} label={t('pulls.reply')} ways={[{ label: t('pulls.reply'), send: reply }]}>
        <Button pending={pending} onClick={() => run(toggle)}>
          {t(resolved ? 'pulls.unresolve' : 'pulls.resolve')}
        </Button>
      </Composer>
    </details>
  );
}

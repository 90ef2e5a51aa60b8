import type { Pull } from '@belay/sdk';
import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { call } from '../connection';
import { t } from '../strings';
import { Composer, type Sending } from './composer';
import { Remark, Thread } from './remarks';
import styles from './remarks.module.css';
import { isOpen } from './standing';

/** Set by the command that leads to the comment box, which may not be drawn yet. */
export const useWritingWanted = create(() => false);

export function Conversation({ project, pull }: { project: string; pull: Pull }) {
  const { id, url, head, author, createdAt, conversation, threads } = pull;
  const box = useRef<HTMLTextAreaElement>(null);
  const writingWanted = useWritingWanted();
  useEffect(() => {
    if (writingWanted) box.current?.focus();
    useWritingWanted.setState(false);
  }, [writingWanted]);

  const entries = [
    ...conversation.map(({ id: key, ...remark }) => ({ at: remark.at, view: <Remark key={key} {...remark} /> })),
    ...threads.map((thread) => ({
      at: thread.comments[0]?.at ?? createdAt,
      view: <Thread key={thread.id} project={project} thread={thread} />,
    })),
  ];
  const comment: Sending = { label: t('pulls.comment'), send: (body) => call('pulls.comment', { project, id, body }) };
  const reviews = (['approve', 'requestChanges'] as const).map((verdict): Sending => ({
    label: t(`pulls.${verdict}`),
    bare: verdict === 'approve',
    send: (body) => call('pulls.review', { project, id, head, verdict, body }),
  }));
  // GitHub lets nobody review their own.
  const mayReview = isOpen(pull) && !pull.own;

  return (
    <div className={styles.conversation}>
      <Remark author={author} at={createdAt} body={pull.body || `_${t('pulls.noDescription')}_`} verdict={null} />
      {entries.sort((a, b) => a.at - b.at).map(({ view }) => view)}
      <Composer
        ref={box}
        draft={url}
        rows={3}
        label={t('pulls.comment')}
        ways={mayReview ? [comment, ...reviews] : [comment]}
      />
    </div>
  );
}

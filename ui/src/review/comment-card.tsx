import type { ReviewComment } from '@belay/sdk';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call } from '../connection';
import { FilePath } from '../diff';
import { FormDialog, IconButton, reportFailure, showDialog, Tag, TextArea } from '../kit';
import { t } from '../strings';
import styles from './comments.module.css';

type Place = Pick<ReviewComment, 'side' | 'first' | 'last'> & { path?: string };

export function LinePlace({ path, side, first, last }: Place) {
  const lines = t(`comments.lines.${side}`, { count: last - first + 1, first, last });
  return (
    <span className={styles.place}>
      {path && <FilePath path={path} />}
      <span>{lines}</span>
    </span>
  );
}

interface Props {
  checkout: string;
  comment: ReviewComment;
}

function EditDialog({ checkout, comment }: Props) {
  const [text, setText] = useState(comment.text);
  const save = () => call('review.editComment', { path: checkout, id: comment.id, text });
  return (
    <FormDialog title={t('comments.edit')} action={t('common.save')} submit={text.trim() ? save : undefined}>
      <LinePlace {...comment} />
      <TextArea data-autofocus rows={4} aria-label={t('comments.comment')} value={text} onValue={setText} />
    </FormDialog>
  );
}

/** `apart` is for a card that does not stand below its lines, and so names its file and quotes them. */
export function CommentCard({ checkout, comment, apart }: Props & { apart?: boolean }) {
  const { id, path, quote, text, outdated, sent } = comment;
  const remove = () => void call('review.deleteComments', { path: checkout, ids: [id] }).catch(reportFailure);
  return (
    <div className={styles.around} data-apart={apart}>
      <article className={styles.card} aria-label={t('comments.comment')}>
        <header>
          <LinePlace {...comment} path={apart ? path : undefined} />
          {outdated && <Tag tone="waiting">{t('comments.outdated')}</Tag>}
          {sent && <Tag tone="done">{t('comments.sent')}</Tag>}
          <IconButton
            icon={Pencil}
            label={t('comments.edit')}
            onClick={() => showDialog(<EditDialog checkout={checkout} comment={comment} />)}
          />
          <IconButton icon={Trash2} label={t('comments.delete')} onClick={remove} />
        </header>
        {(apart ?? outdated) && <pre>{quote}</pre>}
        <p dir="auto">{text}</p>
      </article>
    </div>
  );
}

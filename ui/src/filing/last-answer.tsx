import type { Session } from '@belay/sdk';
import { Answered, useQuery } from '../connection';
import { Dialog, PeekCard } from '../kit';
import { Markdown } from '../markdown';
import { formatMoment, t } from '../strings';
import styles from './filing.module.css';

/** More than a preview has room for, and little enough to render at once. */
const PREVIEW_LENGTH = 1500;

export const hasAnswered = ({ turns }: Session) => turns > 0;

const useLastAnswer = ({ id, turns }: Session) => useQuery('sessions.lastAnswer', { session: id }, turns);

/** The start of it, for a `Peek`. Looking at it marks nothing as read. */
export function LastAnswerPreview({ session }: { session: Session }) {
  const start = useLastAnswer(session).data?.text?.slice(0, PREVIEW_LENGTH);
  if (!start) return null;
  return (
    <PeekCard label={start}>
      <p className={styles.previewHeading}>
        {t('card.lastAnswer')} <span>{session.lastTurn && formatMoment(session.lastTurn.endedAt)}</span>
      </p>
      <div className={styles.preview}>
        <Markdown text={start} />
      </div>
    </PeekCard>
  );
}

export function LastAnswerDialog({ session }: { session: Session }) {
  const answer = useLastAnswer(session);
  return (
    <Dialog size="large" title={t('card.lastAnswerOf', { name: session.name })}>
      <div className={styles.answer} tabIndex={0} data-autofocus>
        <Answered query={answer}>
          {({ text }) => (text ? <Markdown text={text} /> : <p className={styles.aside}>{t('card.noAnswer')}</p>)}
        </Answered>
      </div>
    </Dialog>
  );
}

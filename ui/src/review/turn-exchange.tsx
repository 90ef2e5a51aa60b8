import type { Session } from '@belay/sdk';
import { useQuery } from '../connection';
import { Markdown } from '../markdown';
import { t } from '../strings';
import styles from './review.module.css';

/** What was asked and answered in a turn, where its provider's transcript tells. */
export function TurnExchange({ session, turn }: { session: Session; turn: number }) {
  const { data } = useQuery('conversations.exchange', { session: session.id, turn }, session.state);
  if (!data?.prompt) return null;
  return (
    <dl className={styles.exchange} tabIndex={0}>
      <dt>{t('review.prompt')}</dt>
      <dd className={styles.prompt} dir="auto">
        {data.prompt}
      </dd>
      {data.answer && (
        <>
          <dt>{t('review.answer')}</dt>
          <dd>
            <Markdown text={data.answer} />
          </dd>
        </>
      )}
    </dl>
  );
}

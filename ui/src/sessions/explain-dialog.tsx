import type { Explanation } from '@belay/sdk';
import { Answered, useQuery } from '../connection';
import { Dialog } from '../kit';
import { formatTime, t } from '../strings';
import { useSession } from '../workspace';
import styles from './explain-dialog.module.css';
import { StateIcon, StateWord } from './state-mark';

function Findings({ explanation: { session, decidedBy, sources, evidence } }: { explanation: Explanation }) {
  return (
    <>
      <p className={styles.verdict}>
        <StateIcon session={session} />
        <span className="truncate">{session.name}</span>
        <StateWord session={session} />
      </p>
      <table className={styles.table}>
        <caption>{t('explain.sources')}</caption>
        <tbody>
          {sources.map(({ source, says, at, stale }) => (
            <tr key={source} data-decides={source === decidedBy}>
              <td>{formatTime(at)}</td>
              <th scope="row">{t(`explain.${source}`)}</th>
              <td>
                {says} {source === decidedBy && <mark>{t('explain.decides')}</mark>}
                {stale && <mark>{t('explain.stale')}</mark>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table className={styles.table}>
        <caption>{t('explain.evidence')}</caption>
        <tbody>
          {evidence.toReversed().map(({ at, source, text }, index) => (
            <tr key={index}>
              <td>{formatTime(at)}</td>
              <th scope="row">{source}</th>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** The evidence behind a card's state, kept current while it is open. */
export function ExplainDialog({ id }: { id: string }) {
  const query = useQuery('sessions.explain', { session: id }, useSession(id));
  return (
    <Dialog size="large" title={t('explain.title')}>
      <Answered query={query}>{(explanation) => <Findings explanation={explanation} />}</Answered>
    </Dialog>
  );
}

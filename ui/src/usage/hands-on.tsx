import type { HandsOnTime, Session } from '@belay/sdk';
import { Timer } from 'lucide-react';
import { useState } from 'react';
import { useQuery } from '../connection';
import { FooterItem } from '../footer';
import { Button, ErrorNote } from '../kit';
import { formatDuration, t } from '../strings';
import { useProviderName, useShortPath } from '../workspace';
import type { LedgerView } from './ledger-view';
import styles from './usage.module.css';

const PAGE_ROWS = 20;

export function HandsOnFooter({ session: { handsOnMinutes } }: { session: Session }) {
  return (
    <FooterItem
      label="footer.handsOn"
      icon={Timer}
      value={handsOnMinutes > 0 ? formatDuration(handsOnMinutes * 60) : null}
    />
  );
}

function SessionRow({ name, provider, project, seconds }: HandsOnTime) {
  const cells = [useProviderName(provider), useShortPath(project)];
  return (
    <tr>
      <th scope="row" className="truncate" title={name}>
        {name}
      </th>
      {cells.map((text, column) => (
        <td key={column} className="truncate" title={text}>
          {text}
        </td>
      ))}
      <td>{formatDuration(seconds)}</td>
    </tr>
  );
}

export function HandsOnSection({ view }: { view: LedgerView }) {
  const [shown, setShown] = useState(PAGE_ROWS);
  const { data: times = [], error } = useQuery('usage.handsOn', view.period, view.revision);
  if (times.length === 0 && !error) return null;
  return (
    <section aria-label={t('usage.handsOn')}>
      <header>
        <h2>{t('usage.handsOn')}</h2>
        <span>{t('usage.handsOnHelp')}</span>
      </header>
      {error && <ErrorNote text={error} />}
      <div className={styles.frame}>
        <table className={`${styles.table} ${styles.sessions}`}>
          <thead>
            <tr>
              {(['usage.session', 'usage.by.provider', 'usage.by.project', 'usage.time'] as const).map((key) => (
                <th key={key} scope="col">
                  {t(key)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {times.slice(0, shown).map((time) => (
              <SessionRow key={time.session} {...time} />
            ))}
          </tbody>
        </table>
      </div>
      {times.length > shown && (
        <div>
          <Button variant="quiet" onClick={() => setShown(shown + PAGE_ROWS)}>
            {t('usage.moreRows', { count: times.length - shown })}
          </Button>
        </div>
      )}
    </section>
  );
}

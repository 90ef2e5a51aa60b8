import type { UsageGrouping, UsageReport } from '@belay/sdk';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useCommandHandler } from '../commands';
import { call } from '../connection';
import { Button, ErrorNote, saveFile, Switcher, useAction } from '../kit';
import { t } from '../strings';
import { exportUsage } from './commands';
import { TOKEN_KINDS } from './figures';
import type { LedgerView } from './ledger-view';
import { DayRows, GroupRows } from './rows';
import styles from './usage.module.css';

const GROUPINGS = ['day', 'provider', 'model', 'project', 'profile', 'conversation'] as const;

async function download({ period }: LedgerView, by: UsageGrouping): Promise<void> {
  const { csv } = await call('usage.export', { ...period, by, catchUp: false });
  // Without the mark, Excel takes the file for one in its own locale's encoding.
  saveFile(`usage-by-${by}.csv`, new Blob(['\uFEFF', csv], { type: 'text/csv' }));
}

export function Breakdown({ view, days }: { view: LedgerView; days: UsageReport }) {
  const [by, setBy] = useState<UsageGrouping>('day');
  const { pending, error, run } = useAction();
  const save = () => run(() => download(view, by));
  useCommandHandler(exportUsage, save);
  const withCredits = days.totals.credits !== null;
  const columns = [...TOKEN_KINDS, 'cacheShare', ...(withCredits ? (['credits'] as const) : []), 'cost'] as const;
  return (
    <section aria-label={t('usage.breakdown')}>
      <header>
        <Switcher
          label={t('usage.by')}
          options={GROUPINGS.map((value) => ({ value, label: t(`usage.by.${value}`) }))}
          value={by}
          onValue={setBy}
        />
        <Button variant="quiet" icon={Download} pending={pending} onClick={save}>
          {t('usage.export')}
        </Button>
      </header>
      {error && <ErrorNote text={error} />}
      <div className={styles.frame}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">{t(`usage.by.${by}`)}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {t(`usage.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {by === 'day' ? (
              <DayRows view={view} rows={days.rows} withCredits={withCredits} />
            ) : (
              <GroupRows key={by} view={view} by={by} withCredits={withCredits} />
            )}
          </tbody>
        </table>
      </div>
    </section>
  );
}

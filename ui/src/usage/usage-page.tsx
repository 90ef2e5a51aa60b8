import { USAGE_TOPICS, type UsageReport } from '@belay/sdk';
import { ChartColumn, RefreshCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useCommandHandler, type Command } from '../commands';
import { useQuery, useRevision } from '../connection';
import { Button, ErrorNote, IconButton, Loading, Select } from '../kit';
import { showPage } from '../navigation';
import { PageFrame } from '../slots';
import { formatNumber, t } from '../strings';
import { useWorkspace } from '../workspace';
import { Breakdown } from './breakdown';
import { refreshUsage } from './commands';
import { DailyChart } from './daily-chart';
import { addDays, today } from './days';
import { TOKEN_KINDS, Cost, Credits, Share, Tokens } from './figures';
import { Gaps, Skipped } from './gaps';
import { HandsOnSection } from './hands-on';
import { useReport, type LedgerView } from './ledger-view';
import styles from './usage.module.css';

/** In days. 0 is all time. */
const SPANS = [1, 7, 30, 90, 0];
/** A smaller backlog is read before a bar could be taken in. */
const PROGRESS_FROM_BYTES = 20e6;

const spanLabel = (count: number) =>
  count === 0 ? t('usage.allTime') : count === 1 ? t('usage.today') : t('usage.lastDays', { count });

function ScanProgress({ done, total }: { done: number; total: number }) {
  const megabytes = (bytes: number) => formatNumber(Math.round(bytes / 1e6));
  return (
    <label className={styles.progress}>
      {t('usage.scanning')}
      <progress value={done} max={total} />
      <span>{t('usage.scanned', { done: megabytes(done), total: megabytes(total) })}</span>
    </label>
  );
}

function Summary({ totals }: Pick<UsageReport, 'totals'>) {
  const tiles = [
    { label: t(totals.estimated ? 'usage.estimatedCost' : 'usage.cost'), figure: <Cost usage={totals} /> },
    ...TOKEN_KINDS.map((kind) => ({ label: t(`usage.${kind}`), figure: <Tokens count={totals[kind]} /> })),
    { label: t('usage.cacheShare'), figure: <Share share={totals.cacheShare} /> },
    ...(totals.credits === null ? [] : [{ label: t('usage.credits'), figure: <Credits credits={totals.credits} /> }]),
  ];
  return (
    <dl className={styles.summary}>
      {tiles.map(({ label, figure }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Nothing({ onAllTime }: { onAllTime: (() => void) | undefined }) {
  return (
    <div className={styles.nothing}>
      <h3>{t(onAllTime ? 'usage.emptyPeriod' : 'usage.empty')}</h3>
      <p>{t('usage.emptyHelp')}</p>
      {onAllTime && <Button onClick={onAllTime}>{t('usage.showAllTime')}</Button>}
    </div>
  );
}

/** Catches up when the page opens and after each turn of any session. */
function useLedger(span: number) {
  const turns = useWorkspace(({ sessions }) => [...sessions.values()].reduce((sum, each) => sum + each.turns, 0));
  const caughtUp = useQuery('usage.catchUp', {}, turns);
  const changes = useRevision(USAGE_TOPICS.ledger);
  const revision = useMemo(() => [caughtUp.data, changes], [caughtUp.data, changes]);
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const view: LedgerView = { period: { since: span ? addDays(today(), 1 - span) : undefined, timeZone }, revision };
  return { view, caughtUp };
}

export function UsagePage() {
  const [span, setSpan] = useState(30);
  const { view, caughtUp } = useLedger(span);
  const scan = useQuery('usage.progress', {}, useRevision(USAGE_TOPICS.progress)).data?.scan;
  const { data: report, error: reportError } = useReport(view, 'day');
  const error = caughtUp.error ?? reportError;
  const showsScan = scan && scan.total >= PROGRESS_FROM_BYTES;
  const isSettled = report && caughtUp.data && !scan;
  const hasRows = report !== undefined && report.rows.length > 0;
  useCommandHandler(refreshUsage, caughtUp.refresh);

  return (
    <PageFrame icon={ChartColumn} title={t('usage.page')}>
      <section aria-label={spanLabel(span)}>
        <header>
          <div className={styles.controls}>
            <Select
              aria-label={t('usage.period')}
              value={String(span)}
              options={SPANS.map((each) => ({ value: String(each), label: spanLabel(each) }))}
              onValue={(value) => setSpan(Number(value))}
            />
            <IconButton icon={RefreshCw} label={t('usage.refresh')} onClick={caughtUp.refresh} />
          </div>
          {showsScan && <ScanProgress {...scan} />}
        </header>
        {error && <ErrorNote text={error} />}
        {report?.problems.map((problem) => (
          <ErrorNote key={problem} text={problem} />
        ))}
        {hasRows && <Summary totals={report.totals} />}
        {hasRows && <Gaps totals={report.totals} />}
        {!hasRows && !error && !isSettled && <Loading />}
        {!hasRows && isSettled && <Nothing onAllTime={span ? () => setSpan(0) : undefined} />}
        {report && <Skipped files={report.skipped} />}
      </section>
      {hasRows && span !== 1 && <DailyChart report={report} since={view.period.since} />}
      {hasRows && <Breakdown view={view} days={report} />}
      <HandsOnSection view={view} />
    </PageFrame>
  );
}

export const showUsage: Command = {
  id: 'window.usage',
  title: 'usage.show',
  group: 'group.window',
  icon: ChartColumn,
  run: () => showPage('usage'),
};

import type { UsageReport, UsageRow } from '@belay/sdk';
import { useState } from 'react';
import { Switcher } from '../kit';
import { formatUsd, t } from '../strings';
import styles from './daily-chart.module.css';
import { daysBetween, formatDay, today } from './days';
import { costText, formatCredits, formatTokens, hasTokens, TOKEN_KINDS, tokensIn } from './figures';

const MOST_BARS = 366;
const DAY_LABELS = 6;

type Measure = 'cost' | 'tokens';

const sizeOf = (row: UsageRow | undefined, measure: Measure) =>
  row ? (measure === 'cost' ? (row.costUsd ?? 0) : tokensIn(row)) : 0;

/** The next round number whose half is round too. */
function scaleFor(largest: number): number {
  const unit = 10 ** Math.floor(Math.log10(largest || 1));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= largest) ?? 10);
}

function describe(day: string, row: UsageRow | undefined): string {
  const figures = row
    ? [
        costText(row),
        hasTokens(row) && `${formatTokens(tokensIn(row))} ${t('usage.tokens').toLowerCase()}`,
        row.credits !== null && t('usage.creditCount', { amount: formatCredits(row.credits) }),
      ].filter(Boolean)
    : [];
  return `${formatDay(day, { weekday: true })}: ${figures.join(', ') || t('usage.nothingRecorded')}`;
}

function Bar({ row, measure, scale }: { row: UsageRow; measure: Measure; scale: number }) {
  const parts =
    measure === 'cost' ? [['cost', row.costUsd] as const] : TOKEN_KINDS.map((kind) => [kind, row[kind]] as const);
  return parts.map(([kind, size]) =>
    size ? <i key={kind} data-kind={kind} style={{ height: `${(100 * size) / scale}%` }} /> : null,
  );
}

export function DailyChart({ report: { rows, totals }, since }: { report: UsageReport; since: string | undefined }) {
  const [chosen, setMeasure] = useState<Measure>();
  const [pointed, setPointed] = useState<string>();
  const measure = chosen ?? (totals.costUsd ? 'cost' : 'tokens');
  const byDay = new Map(rows.map((row) => [row.key, row]));
  const days = daysBetween(since ?? rows[0]?.key ?? today(), today(), MOST_BARS);
  const scale = scaleFor(Math.max(0, ...days.map((day) => sizeOf(byDay.get(day), measure))));
  const format = measure === 'cost' ? (usd: number) => formatUsd(usd).replace(/\.00$/, '') : formatTokens;
  const labelEvery = Math.ceil(days.length / DAY_LABELS);

  return (
    <section aria-label={t('usage.chart')}>
      <header>
        <h2>{t('usage.chart')}</h2>
        <div className={styles.legend}>
          {pointed && describe(pointed, byDay.get(pointed))}
          {!pointed &&
            measure === 'tokens' &&
            TOKEN_KINDS.map((kind) => (
              <span key={kind}>
                <i data-kind={kind} /> {t(`usage.${kind}`)}
              </span>
            ))}
        </div>
        <Switcher
          label={t('usage.chartMeasure')}
          options={(['cost', 'tokens'] as const).map((value) => ({ value, label: t(`usage.${value}`) }))}
          value={measure}
          onValue={setMeasure}
        />
      </header>
      <div className={styles.chart}>
        <div className={styles.scale} aria-hidden>
          {[scale, scale / 2, 0].map((size) => (
            <span key={size}>{format(size)}</span>
          ))}
        </div>
        <ol className={styles.bars} onPointerLeave={() => setPointed(undefined)}>
          {days.map((day, index) => {
            const row = byDay.get(day);
            return (
              <li key={day} aria-label={describe(day, row)} onPointerEnter={() => setPointed(day)}>
                {row && <Bar row={row} measure={measure} scale={scale} />}
                {index % labelEvery === Math.floor(labelEvery / 2) && <span aria-hidden>{formatDay(day)}</span>}
              </li>
            );
          })}
        </ol>
      </div>
    </section>
  );
}

import type { Gauge, Quota } from '@belay/sdk';
import { TrendingUp } from 'lucide-react';
import { Mark, Message } from '../kit';
import { formatMoment, t } from '../strings';
import { ageText, gaugeName } from './gauge-text';
import styles from './gauges.module.css';
import { useMinute } from './use-minute';

const NEARLY_SPENT_PERCENT = 80;

export function GaugeBar({ gauge }: { gauge: Gauge }) {
  const { usedPercent: used } = gauge;
  if (used === null) return <span className={styles.bar} data-level="unknown" />;
  const level = used >= 100 ? 'spent' : used >= NEARLY_SPENT_PERCENT ? 'high' : 'low';
  const shown = Math.min(Math.round(used), 100);
  return (
    <span className={styles.bar} data-level={level} role="meter" aria-label={gaugeName(gauge)} aria-valuenow={shown}>
      <span style={{ width: `${shown}%` }} />
    </span>
  );
}

export function AheadMark({ gauge }: { gauge: Gauge }) {
  return gauge.ahead && <Mark icon={TrendingUp} tone="waiting" label={t('quota.ahead')} />;
}

function GaugeRow({ gauge, now }: { gauge: Gauge; now: number }) {
  const { usedPercent, resetsAt } = gauge;
  return (
    <div className={styles.row}>
      <span className="truncate" title={gaugeName(gauge)}>
        {gaugeName(gauge)}
      </span>
      <GaugeBar gauge={gauge} />
      {usedPercent === null ? (
        <span className={styles.reset}>{t('quota.unknown')}</span>
      ) : (
        <>
          <span className={styles.used}>
            {t('quota.used', { percent: Math.round(usedPercent) })}
            <AheadMark gauge={gauge} />
          </span>
          <span className={styles.reset}>
            {resetsAt !== null && t('quota.resets', { moment: formatMoment(resetsAt) })}
          </span>
        </>
      )}
      <span className={styles.age}>{ageText(gauge, now)}</span>
    </div>
  );
}

/** An account's windows, or why there are none. `asking` stands in for a reason that may be about to change. */
export function Gauges({ quota: { windows, reason }, asking }: { quota: Quota; asking?: boolean }) {
  const now = useMinute();
  const remark = asking && windows.length === 0 ? t('accounts.asking') : reason;
  return (
    <div className={styles.gauges}>
      {windows.map((gauge, at) => (
        <GaugeRow key={at} gauge={gauge} now={now} />
      ))}
      {remark && (
        <p data-stale={windows.length > 0}>
          <Message text={remark} />
        </p>
      )}
    </div>
  );
}

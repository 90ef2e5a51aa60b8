import { sizeOfDiff, workedSeconds } from '@belay/sdk';
import { useEffect, useState } from 'react';
import { Cost } from '../meter';
import { useLive } from '../review';
import { formatDuration, formatNumber, t } from '../strings';
import type { Contender } from './field';
import styles from './races.module.css';

const TICK_MS = 1000;

interface Props {
  session: Contender;
}

const Unknown = ({ why }: { why: string }) => (
  <span role="img" aria-label={why} title={why}>
    –
  </span>
);

/** All that it has changed since it left its base, committed or not. */
export function DiffSize({ session: { id, checkout } }: Props) {
  const { data, error } = useLive('review.diff', { session: id, scope: 'branch', watch: true }, checkout ?? '');
  if (error || !data) return <Unknown why={error ?? t('common.loading')} />;
  const { files, added, removed } = sizeOfDiff(data.files);
  return (
    <span className={styles.diff} title={t('checkout.lines', { added, removed })}>
      <span>{t('checkout.files', { count: files })}</span> <ins>+{formatNumber(added)}</ins>{' '}
      <del>−{formatNumber(removed)}</del>
    </span>
  );
}

export function CostSoFar({ session: { meter } }: Props) {
  const { cost } = meter;
  const isKnown = cost && (cost.usd !== null || cost.credits !== null || cost.unpricedModels.length > 0);
  return isKnown ? <Cost cost={cost} /> : <Unknown why={t('meter.nothing')} />;
}

export function TimeWorked({ session: { race } }: Props) {
  const [now, setNow] = useState(Date.now);
  const isWorking = race.workingSince !== null;
  useEffect(() => {
    if (!isWorking) return;
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isWorking]);
  return <span title={t('races.timeHelp')}>{formatDuration(workedSeconds(race, now), { withSeconds: true })}</span>;
}

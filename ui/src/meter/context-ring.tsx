import type { Meter } from '@belay/sdk';
import { formatCount, t } from '../strings';
import styles from './meter.module.css';

/** From here on a CLI is close to compacting. */
const NEARLY_FULL_PERCENT = 80;

function describe({ tokens, window, percent }: NonNullable<Meter['context']>): string {
  if (tokens === null) return t('meter.context', { percent: Math.round(percent ?? 0) });
  const counts = { tokens: formatCount(tokens), window: formatCount(window ?? 0) };
  return t(window ? 'meter.contextOf' : 'meter.contextTokens', counts);
}

/** Without a window there is no share, so it shows the tokens alone. */
export function ContextRing({ context }: Pick<Meter, 'context'>) {
  if (!context) return null;
  const { tokens, percent } = context;
  const label = describe(context);
  return (
    <span className={styles.reading} role="img" aria-label={label} title={label}>
      {percent !== null && (
        <svg className={styles.ring} viewBox="0 0 12 12" data-full={percent >= NEARLY_FULL_PERCENT}>
          <circle cx={6} cy={6} r={4.75} />
          <circle cx={6} cy={6} r={4.75} pathLength={100} strokeDasharray={`${percent} 100`} />
        </svg>
      )}
      {percent === null ? formatCount(tokens ?? 0) : `${Math.round(percent)}%`}
    </span>
  );
}

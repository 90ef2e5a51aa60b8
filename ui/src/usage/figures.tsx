import type { Usage } from '@belay/sdk';
import { formatList, formatNumber, formatUsd, t } from '../strings';
import styles from './usage.module.css';

/** How a figure reads, wherever it shows. What was not recorded never reads as zero. */

export const TOKEN_KINDS = ['freshInput', 'cacheRead', 'cacheWrite', 'output'] as const;

export const tokensIn = (usage: Usage) => TOKEN_KINDS.reduce((sum, kind) => sum + (usage[kind] ?? 0), 0);
export const hasTokens = (usage: Usage) => TOKEN_KINDS.some((kind) => usage[kind] !== null);

export const formatTokens = (count: number) =>
  formatNumber(count, { notation: 'compact', maximumSignificantDigits: 3 });
export const formatCredits = (credits: number) => formatNumber(credits, { maximumFractionDigits: 2 });

export function costText({ costUsd, estimated, unpricedModels }: Usage): string | undefined {
  if (costUsd === null) return unpricedModels.length > 0 ? t('usage.noPrice') : undefined;
  return `${estimated ? '~' : ''}${formatUsd(costUsd)}${unpricedModels.length > 0 ? '+' : ''}`;
}

function NotRecorded() {
  return (
    <span role="img" className={styles.faint} aria-label={t('usage.notRecorded')} title={t('usage.notRecorded')}>
      –
    </span>
  );
}

export function Tokens({ count }: { count: number | null }) {
  return count === null ? <NotRecorded /> : <span title={formatNumber(count)}>{formatTokens(count)}</span>;
}

export function Share({ share }: { share: number | null }) {
  return share === null ? <NotRecorded /> : `${Math.floor(share * 100)}%`;
}

export function Credits({ credits }: { credits: number | null }) {
  return credits === null ? <NotRecorded /> : formatCredits(credits);
}

export function Cost({ usage }: { usage: Usage }) {
  const { costUsd, estimated, unpricedModels } = usage;
  const text = costText(usage);
  if (!text) return <NotRecorded />;
  const reasons = [
    estimated && t('usage.estimateHelp'),
    unpricedModels.length > 0 && t('usage.unpriced', { models: formatList(unpricedModels) }),
  ];
  return (
    <span
      className={costUsd === null ? styles.faint : undefined}
      title={reasons.filter(Boolean).join('\n') || undefined}
    >
      {text}
    </span>
  );
}

import type { Meter, Session } from '@belay/sdk';
import { useShowsInFooter } from '../footer';
import { formatList, formatNumber, formatUsd, t } from '../strings';
import { takesPrompts } from '../workspace';
import { ContextRing } from './context-ring';
import styles from './meter.module.css';

const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

function Reading({ text, help }: { text: string; help?: string }) {
  return (
    <span className={styles.reading} title={help}>
      {text}
    </span>
  );
}

export function Cost({ cost }: Pick<Meter, 'cost'>) {
  if (!cost) return null;
  const { usd, estimate, unpricedModels, credits } = cost;
  if (credits !== null)
    return (
      <Reading
        text={t('meter.credits', { credits: formatNumber(credits, TWO_DECIMALS) })}
        help={t('meter.creditsHelp')}
      />
    );
  const unpriced = unpricedModels.length > 0 ? t('meter.unpriced', { models: formatList(unpricedModels) }) : undefined;
  if (usd === null) return unpriced && <Reading text={t('meter.noPrice')} help={unpriced} />;
  const amount = estimate ? t('meter.about', { usd: formatUsd(usd) }) : formatUsd(usd);
  const help = [t(estimate ? 'meter.estimate' : 'meter.cost'), unpriced].filter(Boolean).join('. ');
  return <Reading text={unpriced ? `${amount}+` : amount} help={help} />;
}

export function CardMeter({ session: { meter, asShell } }: { session: Session }) {
  const { model, effort, context, cost } = meter;
  if (asShell || !(model ?? context ?? cost)) return null;
  return (
    <span className={styles.line}>
      <span className="truncate">{[model, effort].filter(Boolean).join(' · ')}</span>
      <ContextRing context={context} />
      <Cost cost={cost} />
    </span>
  );
}

export function FooterMeter({ session }: { session: Session }) {
  const { context, cost } = session.meter;
  const shows = { context: useShowsInFooter('context'), cost: useShowsInFooter('cost') };
  if (!takesPrompts(session)) return null;
  return (
    <>
      {shows.context && <ContextRing context={context} />}
      {shows.cost && (cost ? <Cost cost={cost} /> : session.turns > 0 && <Reading text={t('meter.nothing')} />)}
    </>
  );
}

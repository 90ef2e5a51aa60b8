import { forecastTopic, type Checkout, type Session } from '@belay/sdk';
import { CircleHelp, GitCompareArrows } from 'lucide-react';
import { visible } from '../code';
import { call, useQuery, useRevision } from '../connection';
import { Button, ErrorNote, Mark, Message, Popover, reportOutcome, useAction } from '../kit';
import { t } from '../strings';
import { isAgent } from '../workspace';
import styles from './forecast.module.css';

function useForecast(path: string | null) {
  const { data } = useQuery(
    'forecast.show',
    path ? { path, fresh: false } : undefined,
    useRevision(forecastTopic(path ?? '')),
  );
  const { conflicts = [], problem } = data ?? {};
  return { conflicts, problem, count: new Set(conflicts.flatMap(({ files }) => files)).size };
}

export function ForecastSign({ checkout }: { checkout: Checkout }) {
  const { count, problem } = useForecast(checkout.path);
  if (count > 0)
    return <Mark icon={GitCompareArrows} tone="waiting" count={count} label={t('forecast.sign', { count })} />;
  return problem && <Mark icon={CircleHelp} label={t('forecast.unknown', { problem })} />;
}

export function ForecastChip({ session }: { session: Session }) {
  const { conflicts, count } = useForecast(session.checkout);
  const { pending, error, run } = useAction();
  if (count === 0) return null;
  const tell = async () => {
    await call('forecast.tell', { session: session.id });
    reportOutcome(t('forecast.told'));
  };
  const trigger = (
    <Button
      variant="quiet"
      icon={GitCompareArrows}
      aria-label={t('forecast.sign', { count })}
      title={t('forecast.sign', { count })}
    >
      {count}
    </Button>
  );
  return (
    <Popover label={t('forecast.title')} trigger={trigger}>
      <div className={styles.forecast}>
        {conflicts.map(({ name, path, files }) => (
          <section key={path}>
            <Message text={t(path ? 'forecast.withCheckout' : 'forecast.withBase', { name })} />
            <ul>
              {files.map((file) => (
                <li key={file}>
                  <code>{visible(file)}</code>
                </li>
              ))}
            </ul>
          </section>
        ))}
        <small>{t('forecast.help')}</small>
        {error && <ErrorNote text={error} />}
        {isAgent(session) && !session.asShell && (
          <Button pending={pending} onClick={() => run(tell)}>
            {t('forecast.tell')}
          </Button>
        )}
      </div>
    </Popover>
  );
}

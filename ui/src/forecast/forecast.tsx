import { forecastTopic, type Checkout, type Session } from '@belay/sdk';
import { CircleHelp, GitCompareArrows } from 'lucide-react';
import { visible } from '../code';
import { sessionCommand } from '../commands';
import { call, useQuery, useRevision } from '../connection';
import { Button, ErrorNote, Mark, Message, Popover, reportOutcome, useAction } from '../kit';
import { t } from '../strings';
import { takesPrompts } from '../workspace';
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

const canBeTold = (session: Session) => session.checkout !== null && takesPrompts(session);

async function tell({ id }: Session): Promise<void> {
  await call('forecast.tell', { session: id });
  reportOutcome(t('forecast.told'));
}

export const tellConflicts = sessionCommand({
  id: 'forecast.tell',
  title: 'command.tellConflicts',
  icon: GitCompareArrows,
  when: canBeTold,
  run: tell,
});

export function ForecastChip({ session }: { session: Session }) {
  const { conflicts, count } = useForecast(session.checkout);
  const { pending, error, run } = useAction();
  if (count === 0) return null;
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
        {canBeTold(session) && (
          <Button pending={pending} onClick={() => run(() => tell(session))}>
            {t('forecast.tell')}
          </Button>
        )}
      </div>
    </Popover>
  );
}

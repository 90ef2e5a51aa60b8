import type { SkippedUsage, Usage } from '@belay/sdk';
import { useCommandHandler } from '../commands';
import { call } from '../connection';
import { Button, ErrorNote, Message, reportOutcome, useAction } from '../kit';
import { formatList, t } from '../strings';
import { useProvider, useShortPath } from '../workspace';
import { downloadPrices } from './commands';
import styles from './usage.module.css';

/** What the figures leave out, and why. */

const MOST_FILES = 100;

function Unpriced({ models }: { models: string[] }) {
  const { pending, error, run } = useAction();
  const download = async () => {
    const { models: count } = await call('prices.refresh', {});
    reportOutcome(t('usage.pricesDownloaded', { count }));
  };
  useCommandHandler(downloadPrices, () => run(download));
  return (
    <li>
      <div className={styles.withAction}>
        <Message text={t('usage.unpricedHelp', { models: formatList(models) })} />
        <Button variant="quiet" pending={pending} onClick={() => run(download)}>
          {t('usage.downloadPrices')}
        </Button>
      </div>
      {error && <ErrorNote text={error} />}
    </li>
  );
}

function Unrecorded({ id }: { id: string }) {
  const provider = useProvider(id);
  const reason = provider?.capabilities.find(({ name }) => name === 'usage')?.note ?? '';
  return (
    <li>
      <Message text={t('usage.unrecordedHelp', { provider: provider?.name ?? id, reason })} />
    </li>
  );
}

export function Gaps({ totals: { estimated, unpricedModels, unrecordedProviders } }: { totals: Usage }) {
  return (
    <ul className={styles.gaps}>
      {estimated && <li>{t('usage.estimateHelp')}</li>}
      {unpricedModels.length > 0 && <Unpriced models={unpricedModels} />}
      {unrecordedProviders.map((id) => (
        <Unrecorded key={id} id={id} />
      ))}
    </ul>
  );
}

function SkippedFile({ path, corrupt, tooLong, unknown, torn, error }: SkippedUsage) {
  const parts = [
    corrupt > 0 && t('usage.corrupt', { count: corrupt }),
    tooLong > 0 && t('usage.tooLong', { count: tooLong }),
    unknown > 0 && t('usage.unknownRecords', { count: unknown }),
    torn > 0 && t('usage.torn'),
    error,
  ];
  return (
    <li>
      <code>{useShortPath(path)}</code> {parts.filter(Boolean).join(', ')}
    </li>
  );
}

export function Skipped({ files }: { files: SkippedUsage[] }) {
  if (files.length === 0) return null;
  return (
    <details className={styles.skipped}>
      <summary>{t('usage.skipped', { count: files.length })}</summary>
      <ul>
        {files.slice(0, MOST_FILES).map((file) => (
          <SkippedFile key={file.path} {...file} />
        ))}
        {files.length > MOST_FILES && <li>{t('common.more', { count: files.length - MOST_FILES })}</li>}
      </ul>
    </details>
  );
}

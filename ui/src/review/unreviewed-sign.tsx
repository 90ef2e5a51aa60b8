import type { Checkout } from '@belay/sdk';
import { Eye } from 'lucide-react';
import { Mark } from '../kit';
import { t } from '../strings';
import { useLive } from './use-live';

/** How many of a checkout's changed lines nobody has read. It is counted only when the checkout may have changed. */
export function UnreviewedSign({ checkout: { path, status } }: { checkout: Checkout }) {
  // Counting would copy a folder of untracked data into git.
  const isCountable = status !== null && !status.partial;
  const { data, error } = useLive('review.unreviewed', isCountable ? { path } : undefined, path);
  if (status?.partial || error) return <Mark icon={Eye} label={t('review.uncounted')} />;
  if (!data?.files) return null;
  const { files, lines } = data;
  return (
    <Mark
      icon={Eye}
      label={lines ? t('review.lines', { count: lines }) : t('review.files', { count: files })}
      count={lines || files}
    />
  );
}

import type { Session } from '@belay/sdk';
import { ListOrdered } from 'lucide-react';
import { Bar, Button } from '../kit';
import { t } from '../strings';
import { showQueue } from './queue-dialog';

/** For a pane's header: a line of its own would resize the terminal with each prompt. */
export function QueueChip({ session: { id, queue } }: { session: Session }) {
  const waiting = queue.filter(({ status }) => status !== 'failed');
  const [next] = waiting;
  if (!next) return null;
  return (
    <Button variant="quiet" icon={ListOrdered} title={t(`queue.${next.reason}`)} onClick={() => showQueue(id)}>
      {t('queue.count', { count: waiting.length })}
    </Button>
  );
}

export function FailedPrompts({ session: { id, queue } }: { session: Session }) {
  const count = queue.filter(({ status }) => status === 'failed').length;
  if (count === 0) return null;
  return (
    <Bar failed text={t('queue.failed', { count })}>
      <Button variant="quiet" onClick={() => showQueue(id)}>
        {t('queue.review')}
      </Button>
    </Bar>
  );
}

import type { Session } from '@belay/sdk';
import { AlarmClock } from 'lucide-react';
import { runCommand } from '../commands';
import { Bar, Button, Mark } from '../kit';
import { formatMoment, t } from '../strings';
import { cancelScheduled, schedulePrompt } from './schedule-dialog';

export function ScheduleMark({ session: { scheduled } }: { session: Session }) {
  const [next] = scheduled;
  return next && <Mark icon={AlarmClock} label={t('schedule.next', { when: formatMoment(next.at) })} />;
}

export function ScheduleChip({ session }: { session: Session }) {
  const [next] = session.scheduled;
  if (!next) return null;
  return (
    <Button
      variant="quiet"
      icon={AlarmClock}
      title={next.text}
      onClick={() => void runCommand(schedulePrompt, { session })}
    >
      {formatMoment(next.at)}
    </Button>
  );
}

export function LimitBar({ session: { id, limit, scheduled, state } }: { session: Session }) {
  if (!limit || state !== 'ready') return null;
  const continuation = scheduled.find(({ kind }) => kind === 'continuation');
  const sentences = [
    limit.resetsAt ? t('limit.resets', { when: formatMoment(limit.resetsAt) }) : t('limit.unknown'),
    limit.continuesItself && t('limit.byItself'),
    continuation && t('limit.continues', { when: formatMoment(continuation.at) }),
  ];
  return (
    <Bar text={sentences.filter(Boolean).join(' ')}>
      {continuation && (
        <Button variant="quiet" onClick={() => cancelScheduled(id, continuation.id)}>
          {t('limit.doNotContinue')}
        </Button>
      )}
    </Bar>
  );
}

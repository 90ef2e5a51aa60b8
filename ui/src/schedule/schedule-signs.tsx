import type { Session } from '@belay/sdk';
import { AlarmClock } from 'lucide-react';
import { commandsOn, runCommand } from '../commands';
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

const continuationOf = ({ scheduled }: Session) => scheduled.find(({ kind }) => kind === 'continuation');

const continuationCommand = commandsOn('group.sessions', ({ session }) => {
  const continuation = session && continuationOf(session);
  return continuation && { session, continuation };
});

export const doNotContinue = continuationCommand({
  id: 'session.doNotContinue',
  title: 'command.doNotContinue',
  run: ({ session, continuation }) => cancelScheduled(session.id, continuation.id),
});

export function LimitBar({ session }: { session: Session }) {
  const { limit, state } = session;
  if (!limit || state !== 'ready') return null;
  const continuation = continuationOf(session);
  const sentences = [
    limit.resetsAt ? t('limit.resets', { when: formatMoment(limit.resetsAt) }) : t('limit.unknown'),
    limit.continuesItself && t('limit.byItself'),
    continuation && t('limit.continues', { when: formatMoment(continuation.at) }),
  ];
  return (
    <Bar text={sentences.filter(Boolean).join(' ')}>
      {continuation && (
        <Button variant="quiet" onClick={() => void runCommand(doNotContinue, { session })}>
          {t('limit.doNotContinue')}
        </Button>
      )}
    </Bar>
  );
}

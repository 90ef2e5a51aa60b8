import { AlarmClock } from 'lucide-react';
import { useState } from 'react';
import { sessionCommand } from '../commands';
import { call, useQuery } from '../connection';
import { PromptItem, PromptList } from '../delivery';
import { Button, Field, FormDialog, reportFailure, showDialog, TextArea, TextInput } from '../kit';
import { formatMoment, t } from '../strings';
import { takesPrompts, useSession } from '../workspace';

export const cancelScheduled = (session: string, id: string) =>
  void call('schedule.cancel', { session, id }).catch(reportFailure);

/** In the form of a `datetime-local` field. */
function inAnHour(): string {
  const at = new Date(Date.now() + 3_600_000);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function ScheduleDialog({ session }: { session: string }) {
  const { name = '', scheduled = [] } = useSession(session) ?? {};
  // The card's copy of each prompt is cut short.
  const whole = useQuery('schedule.list', { session }, scheduled.map(({ id }) => id).join()).data;
  const [text, setText] = useState('');
  const [time, setTime] = useState(inAnHour);
  const at = Date.parse(time);
  return (
    <FormDialog
      title={t('schedule.title', { name })}
      description={t('schedule.help')}
      action={t('schedule.add')}
      submit={text.trim() && at ? () => call('schedule.add', { session, text, at }) : undefined}
    >
      <PromptList label={t('schedule.list')}>
        {(whole ?? scheduled).map((each) => (
          <PromptItem key={each.id} text={each.text} note={t('schedule.next', { when: formatMoment(each.at) })}>
            <Button variant="quiet" onClick={() => cancelScheduled(session, each.id)}>
              {t('schedule.cancel')}
            </Button>
          </PromptItem>
        ))}
      </PromptList>
      <Field label={t('schedule.prompt')}>
        <TextArea data-autofocus rows={3} value={text} onValue={setText} />
      </Field>
      <Field label={t('schedule.at')}>
        <TextInput type="datetime-local" value={time} onValue={setTime} />
      </Field>
    </FormDialog>
  );
}

export const schedulePrompt = sessionCommand({
  id: 'session.schedulePrompt',
  title: 'schedule.command',
  icon: AlarmClock,
  when: takesPrompts,
  run: ({ id }) => showDialog(<ScheduleDialog session={id} />),
});

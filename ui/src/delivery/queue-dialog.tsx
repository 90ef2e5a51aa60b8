import type { Delivery } from '@belay/sdk';
import { ListPlus } from 'lucide-react';
import { useState } from 'react';
import { sessionCommand } from '../commands';
import { call, useQuery } from '../connection';
import { Button, Field, FormDialog, reportFailure, showDialog, TextArea } from '../kit';
import { t } from '../strings';
import { takesPrompts, useSession } from '../workspace';
import { PromptItem, PromptList } from './prompt-list';

function QueuedPrompt({ session, prompt: { id, text, status, reason } }: { session: string; prompt: Delivery }) {
  const button = (operation: 'delivery.retry' | 'delivery.cancel', label: string) => (
    <Button variant="quiet" onClick={() => void call(operation, { session, id }).catch(reportFailure)}>
      {label}
    </Button>
  );
  return (
    <PromptItem text={text} note={t(`queue.${reason}`)} failed={status === 'failed'}>
      {status === 'failed' && button('delivery.retry', t('common.retry'))}
      {status !== 'sent' && button('delivery.cancel', t(status === 'failed' ? 'common.dismiss' : 'queue.cancel'))}
    </PromptItem>
  );
}

/** What waits to go into a session, and a field for one more. */
function QueueDialog({ id }: { id: string }) {
  const { name = '', queue = [] } = useSession(id) ?? {};
  // The card's copy of each prompt is cut short.
  const whole = useQuery('delivery.list', { session: id }, queue.map((prompt) => prompt.id).join()).data;
  const [text, setText] = useState('');
  return (
    <FormDialog
      title={t('queue.title', { name })}
      description={t('queue.help')}
      action={t('queue.add')}
      submit={text.trim() ? () => call('delivery.enqueue', { session: id, text }) : undefined}
    >
      <PromptList label={t('queue.list')}>
        {queue.map((prompt) => (
          <QueuedPrompt
            key={prompt.id}
            session={id}
            prompt={{ ...prompt, text: whole?.find((each) => each.id === prompt.id)?.text ?? prompt.text }}
          />
        ))}
      </PromptList>
      <Field label={t('queue.prompt')}>
        <TextArea data-autofocus rows={3} placeholder={t('queue.promptHint')} value={text} onValue={setText} />
      </Field>
    </FormDialog>
  );
}

export const showQueue = (id: string) => showDialog(<QueueDialog id={id} />);

export const queuePrompt = sessionCommand({
  id: 'session.queuePrompt',
  title: 'queue.command',
  icon: ListPlus,
  shortcut: { chord: 'app', letter: 'I' },
  when: takesPrompts,
  run: ({ id }) => showQueue(id),
});

import type { Session } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FormDialog, TextInput } from '../kit';
import { t } from '../strings';

export function CommandDialog({ session: { id, name } }: { session: Session }) {
  const [text, setText] = useState('');
  const command = text.trim().replace(/^\/?/, '/');
  return (
    <FormDialog
      size="small"
      title={t('control.commandTitle', { name })}
      description={t('control.commandHelp')}
      action={t('queue.add')}
      submit={command === '/' ? undefined : () => call('delivery.command', { session: id, text: command })}
    >
      <Field label={t('control.commandField')}>
        <TextInput data-autofocus monospace placeholder="/compact" value={text} onValue={setText} />
      </Field>
    </FormDialog>
  );
}

import type { Checkout } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FormDialog, reportOutcome, TextArea } from '../kit';
import { t } from '../strings';
import { checkoutAt, useWorkspace } from '../workspace';
import { labelOf } from './checkout-signs';

export function CommitDialog({ checkout }: { checkout: Checkout }) {
  const count = useWorkspace((state) => checkoutAt(state, checkout.path)?.status?.changedFiles);
  const [message, setMessage] = useState('');
  const submit = async () => {
    const { commit } = await call('checkouts.commit', { path: checkout.path, message });
    reportOutcome(t('commit.done', { commit: commit.slice(0, 7) }));
  };
  return (
    <FormDialog
      title={t('commit.title', { branch: labelOf(checkout) })}
      description={count ? t('commit.help', { count }) : undefined}
      action={t('commit.action')}
      submit={message.trim() ? submit : undefined}
    >
      <Field label={t('commit.message')}>
        <TextArea data-autofocus rows={3} placeholder={t('queue.promptHint')} value={message} onValue={setMessage} />
      </Field>
    </FormDialog>
  );
}

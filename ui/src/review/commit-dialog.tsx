import { codeOf, type ScopedDiff } from '@belay/sdk';
import { useState } from 'react';
import { visible } from '../code';
import { call } from '../connection';
import { Field, FormDialog, Note, reportOutcome, TextArea } from '../kit';
import { formatList, t } from '../strings';

export function CommitStagedDialog({ checkout, diff }: { checkout: string; diff: ScopedDiff }) {
  const [{ staged, files, indexKey }, setShown] = useState(diff);
  const [message, setMessage] = useState('');
  const asShown = new Set(files.flatMap((file) => (file.staged === 'wholly' ? [file.path, file.oldPath] : [])));
  // Such as a file that was reverted after it was staged.
  const stale = staged.filter((path) => !asShown.has(path));
  const showLatest = async (error: unknown) => {
    if (codeOf(error) === 'conflict') setShown(await call('review.diff', { path: checkout }));
    throw error;
  };
  const submit = async () => {
    const { commit } = await call('review.commit', { path: checkout, message, indexKey }).catch(showLatest);
    reportOutcome(t('commit.done', { commit: commit.slice(0, 7) }));
  };
  return (
    <FormDialog
      title={t('staging.commitTitle')}
      description={formatList(staged.map(visible))}
      action={t('commit.action')}
      submit={message.trim() ? submit : undefined}
    >
      {stale.length > 0 && (
        <Note text={t('staging.stale', { count: stale.length, files: formatList(stale.map(visible)) })} />
      )}
      <Field label={t('commit.message')}>
        <TextArea data-autofocus rows={3} placeholder={t('queue.promptHint')} value={message} onValue={setMessage} />
      </Field>
    </FormDialog>
  );
}

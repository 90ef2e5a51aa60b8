import { messageOf, type Session } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FormDialog, Note, reportOutcome, TextArea } from '../kit';
import { formatList, t } from '../strings';
import { takesPrompts } from '../workspace';
import { clearPicked } from './picking';

const namesOf = (sessions: Session[]) => formatList(sessions.map(({ name }) => name));

/** One prompt for several agents. After a refusal only those that refused are left, so that none gets it twice. */
export function PromptDialog({ sessions }: { sessions: Session[] }) {
  const [text, setText] = useState('');
  const [receivers, setReceivers] = useState(() => sessions.filter(takesPrompts));
  const shells = sessions.filter((session) => !takesPrompts(session));

  const send = async () => {
    const refusals = new Map<Session, string>();
    for (const session of receivers) {
      await call('delivery.enqueue', { session: session.id, text }).catch((error: unknown) =>
        refusals.set(session, messageOf(error)),
      );
    }
    const count = receivers.length - refusals.size;
    if (count > 0) reportOutcome(t('picked.prompted', { count }));
    if (refusals.size === 0) return clearPicked();
    setReceivers([...refusals.keys()]);
    throw new Error([...new Set(refusals.values())].join(' '));
  };

  return (
    <FormDialog
      title={t('picked.promptTitle', { count: receivers.length })}
      description={namesOf(receivers)}
      action={t('queue.add')}
      submit={text.trim() ? send : undefined}
    >
      <Field label={t('queue.prompt')}>
        <TextArea data-autofocus rows={4} placeholder={t('queue.promptHint')} value={text} onValue={setText} />
      </Field>
      {shells.length > 0 && <Note text={t('picked.skipsShells', { names: namesOf(shells) })} />}
    </FormDialog>
  );
}

import type { Session } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FieldRow, FormDialog, TextInput } from '../kit';
import { t } from '../strings';
import { useProvider } from '../workspace';

export function TuneDialog({ session }: { session: Session }) {
  const choices = useProvider(session.provider)?.choices;
  const [wishes, setWishes] = useState({ model: '', effort: '' });
  const [model, effort] = [wishes.model.trim() || undefined, wishes.effort.trim() || undefined];
  return (
    <FormDialog
      title={t('control.tuneTitle', { name: session.name })}
      description={t('control.tuneHelp')}
      action={t('control.tuneAction')}
      submit={(model ?? effort) ? () => call('sessions.tune', { session: session.id, model, effort }) : undefined}
    >
      <FieldRow>
        {(['model', 'effort'] as const).map((option) => (
          <Field key={option} label={t(`newSession.${option}`)}>
            <TextInput
              data-autofocus={option === 'model' || undefined}
              placeholder={t('control.unchanged')}
              suggestions={choices?.[option]}
              value={wishes[option]}
              onValue={(value) => setWishes({ ...wishes, [option]: value })}
            />
          </Field>
        ))}
      </FieldRow>
    </FormDialog>
  );
}

import type { Provider } from '@belay/sdk';
import { Checkbox, Field, Select, TextArea, TextInput } from '../kit';
import { t } from '../strings';
import { argsLabel, optionsFor, type Draft, type Options } from './draft';
import styles from './new-session-dialog.module.css';

const CHOSEN_OPTIONS = ['model', 'effort', 'mode'] as const;

interface Props {
  provider: Provider;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** One field for each thing that the provider accepts. */
export function DraftFields({ provider, draft, onChange }: Props) {
  const { accepts, choices } = provider;
  const options = optionsFor(draft, provider);
  const setOption = (change: Partial<Options>) =>
    onChange({ ...draft, options: { ...draft.options, [provider.id]: { ...options, ...change } } });

  const choiceField = (option: (typeof CHOSEN_OPTIONS)[number]) => {
    const control = { value: options[option], onValue: (value: string) => setOption({ [option]: value }) };
    // Only a mode is limited to its choices.
    const modes = option === 'mode' && choices.mode?.map((mode) => ({ value: mode, label: mode }));
    return (
      <Field key={option} label={t(`newSession.${option}`)}>
        {modes ? (
          <Select {...control} options={[{ value: '', label: t('newSession.default') }, ...modes]} />
        ) : (
          <TextInput {...control} placeholder={t('newSession.default')} suggestions={choices[option]} />
        )}
      </Field>
    );
  };

  return (
    <>
      {accepts.includes('prompt') && (
        <Field label={t('newSession.prompt')}>
          <TextArea
            data-autofocus
            rows={3}
            placeholder={t('newSession.promptHint')}
            value={draft.prompt}
            onValue={(prompt) => onChange({ ...draft, prompt })}
          />
        </Field>
      )}
      <div className={styles.row}>{CHOSEN_OPTIONS.filter((option) => accepts.includes(option)).map(choiceField)}</div>
      <div className={styles.row}>
        <Field label={t('newSession.name')}>
          <TextInput
            placeholder={t('newSession.nameHint')}
            value={draft.name}
            onValue={(name) => onChange({ ...draft, name })}
          />
        </Field>
        <Field label={argsLabel(provider)}>
          <TextInput
            monospace
            placeholder={t(provider.agent ? 'newSession.argsHint' : 'newSession.commandHint')}
            value={options.args}
            onValue={(args) => setOption({ args })}
          />
        </Field>
      </div>
      {accepts.includes('skipPermissions') && (
        <Checkbox
          label={t('newSession.skipPermissions')}
          help={t('newSession.skipPermissionsHelp')}
          checked={options.skipPermissions}
          onValue={(skipPermissions) => setOption({ skipPermissions })}
        />
      )}
    </>
  );
}

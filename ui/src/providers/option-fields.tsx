import type { Provider } from '@belay/sdk';
import { Checkbox, Field, FieldRow, Select, TextInput } from '../kit';
import { t } from '../strings';

const CHOICES = ['model', 'effort', 'mode'] as const;

/** Empty for the default. */
export type Choices = Record<(typeof CHOICES)[number], string>;

interface ChoiceFieldsProps {
  provider: Provider;
  values: Choices;
  /** What applies where nothing is chosen, if that is known. */
  defaults?: Partial<Choices>;
  onChange: (change: Partial<Choices>) => void;
}

/** Model, effort and mode, as far as the provider accepts them. */
export function ChoiceFields({ provider: { accepts, choices }, values, defaults, onChange }: ChoiceFieldsProps) {
  const toField = (option: keyof Choices) => {
    const control = { value: values[option], onValue: (value: string) => onChange({ [option]: value }) };
    const unchosen = defaults?.[option] ?? t('newSession.default');
    // Only a mode is limited to its choices.
    const modes = option === 'mode' && choices.mode?.map((mode) => ({ value: mode, label: mode }));
    return (
      <Field key={option} label={t(`newSession.${option}`)}>
        {modes ? (
          <Select {...control} options={[{ value: '', label: unchosen }, ...modes]} />
        ) : (
          <TextInput {...control} placeholder={unchosen} suggestions={choices[option]} />
        )}
      </Field>
    );
  };
  return <FieldRow>{CHOICES.filter((option) => accepts.includes(option)).map(toField)}</FieldRow>;
}

export function SkipPermissionsField(control: { checked: boolean; onValue: (checked: boolean) => void }) {
  return <Checkbox label={t('newSession.skipPermissions')} help={t('newSession.skipPermissionsHelp')} {...control} />;
}

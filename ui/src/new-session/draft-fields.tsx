import { Field, FieldRow, TextInput } from '../kit';
import { ProfileField } from '../profiles';
import { ChoiceFields, SkipPermissionsField } from '../providers';
import { t } from '../strings';
import type { Choice } from './choices';
import { argsLabel, optionsFor, type Draft, type Options } from './draft';

interface Props {
  choice: Choice;
  draft: Draft;
  project: string;
  onChange: (draft: Draft) => void;
}

/** One field for each option that the provider accepts. */
export function DraftFields({ choice, draft, project, onChange }: Props) {
  const { key, provider, preset } = choice;
  const { accepts } = provider;
  const options = optionsFor(draft, choice);
  const setOption = (change: Partial<Options>) =>
    onChange({ ...draft, options: { ...draft.options, [key]: { ...options, ...change } } });

  return (
    <>
      {provider.rungs.includes('profile') && (
        <ProfileField
          provider={provider.id}
          project={project}
          value={options.profile ?? ''}
          onValue={(profile) => setOption({ profile })}
        />
      )}
      <ChoiceFields provider={provider} values={options} defaults={preset} onChange={setOption} />
      <FieldRow>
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
      </FieldRow>
      {accepts.includes('skipPermissions') && (
        <SkipPermissionsField
          checked={options.skipPermissions}
          onValue={(skipPermissions) => setOption({ skipPermissions })}
        />
      )}
    </>
  );
}

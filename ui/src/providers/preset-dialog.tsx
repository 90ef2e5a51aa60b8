import type { Preset, Provider } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FieldRow, FormDialog, Select, TextInput } from '../kit';
import { t } from '../strings';
import { useWorkspace, workspace } from '../workspace';
import { LaunchFields } from './launch-fields';
import { parseLaunch, toLaunchText } from './launch-text';
import { ChoiceFields, SkipPermissionsField } from './option-fields';

const NO_OPTIONS = { model: '', effort: '', mode: '', skipPermissions: false };

const optionsOf = ({ model = '', effort = '', mode = '', skipPermissions = false }: Partial<Preset>) => ({
  model,
  effort,
  mode,
  skipPermissions,
});

/** Leaves out what is empty, so that the provider's own settings apply there. */
function filledIn<Value extends string | boolean | object>(fields: Record<string, Value>) {
  const isFilled = (value: Value) => (typeof value === 'object' ? Object.keys(value).length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isFilled(value)));
}

const firstAgent = (providers: Provider[]) => providers.find(({ agent, path }) => agent && path) ?? providers[0];

/** Adds a preset, or edits one. Its name stays, since sessions resume by it. */
export function PresetDialog({ existing }: { existing?: { name: string; preset: Preset } }) {
  const providers = useWorkspace((state) => state.providers ?? []);
  const [name, setName] = useState(existing?.name ?? '');
  const [providerId, setProviderId] = useState(existing?.preset.provider ?? firstAgent(providers)?.id ?? '');
  const [options, setOptions] = useState(optionsOf(existing?.preset ?? {}));
  const [launch, setLaunch] = useState(toLaunchText(existing?.preset ?? {}));
  const provider = providers.find(({ id }) => id === providerId);
  const labels = new Map([[providerId, providerId], ...providers.map(({ id, name }) => [id, name] as const)]);

  const chooseProvider = (id: string) => {
    setProviderId(id);
    setOptions(NO_OPTIONS);
  };

  const save = async () => {
    if (!existing && Object.hasOwn(workspace().presets, name.trim())) throw new Error(t('presets.nameTaken', { name }));
    const value = filledIn({ provider: providerId, ...options, ...parseLaunch(launch) });
    await call('settings.set', { key: `presets.${name.trim()}`, value });
  };

  return (
    <FormDialog title={t(existing ? 'presets.edit' : 'presets.add')} action={t('common.save')} submit={save}>
      <FieldRow>
        <Field label={t('newSession.name')}>
          <TextInput data-autofocus required readOnly={existing !== undefined} value={name} onValue={setName} />
        </Field>
        <Field label={t('rungs.provider')}>
          <Select
            value={providerId}
            onValue={chooseProvider}
            options={[...labels].map(([value, label]) => ({ value, label }))}
          />
        </Field>
      </FieldRow>
      {provider && (
        <ChoiceFields
          provider={provider}
          values={options}
          onChange={(change) => setOptions({ ...options, ...change })}
        />
      )}
      <LaunchFields text={launch} pathHint={t('presets.inherited')} onChange={setLaunch} />
      {provider?.accepts.includes('skipPermissions') && (
        <SkipPermissionsField
          checked={options.skipPermissions}
          onValue={(skipPermissions) => setOptions({ ...options, skipPermissions })}
        />
      )}
    </FormDialog>
  );
}

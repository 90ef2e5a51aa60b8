import type { Provider, SettingEntry } from '@belay/sdk';
import { useState } from 'react';
import { Answered, call, useQuery } from '../connection';
import { FormDialog } from '../kit';
import { t } from '../strings';
import { LaunchFields } from './launch-fields';
import { parseLaunch, toLaunchText, type LaunchText } from './launch-text';

const PARTS = ['path', 'args', 'env'] as const;

function savedText(settings: SettingEntry[], id: string): LaunchText {
  const valueOf = (part: string) => settings.find(({ key }) => key === `providers.${id}.${part}`)?.value;
  return toLaunchText(Object.fromEntries(PARTS.map((part) => [part, valueOf(part)])));
}

async function save(id: string, text: LaunchText): Promise<void> {
  const launch = parseLaunch(text);
  for (const part of PARTS) {
    const key = `providers.${id}.${part}`;
    await (text[part].trim() ? call('settings.set', { key, value: launch[part] }) : call('settings.unset', { key }));
  }
}

export function ProviderSettingsDialog({ provider: { id, name } }: { provider: Provider }) {
  const settings = useQuery('settings.list', {});
  const [edited, setEdited] = useState<LaunchText>();
  const text = edited ?? (settings.data && savedText(settings.data, id));
  return (
    <FormDialog
      title={t('providers.settingsTitle', { name })}
      description={t('providers.settingsHelp')}
      action={t('common.save')}
      submit={text && (() => save(id, text))}
    >
      {text ? (
        <LaunchFields text={text} pathHint={t('launch.pathHint')} onChange={setEdited} />
      ) : (
        <Answered query={settings}>{() => null}</Answered>
      )}
    </FormDialog>
  );
}

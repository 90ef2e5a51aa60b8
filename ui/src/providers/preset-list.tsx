import type { Preset } from '@belay/sdk';
import { Bookmark, Pencil, Plus, Trash2 } from 'lucide-react';
import { CommandButton, type Command } from '../commands';
import { call } from '../connection';
import { confirm, IconButton, reportFailure, showDialog } from '../kit';
import { t } from '../strings';
import { useProviderName, useWorkspace } from '../workspace';
import { PresetDialog } from './preset-dialog';
import styles from './providers-page.module.css';

export const addPreset: Command = {
  id: 'presets.add',
  title: 'presets.add',
  group: 'group.window',
  icon: Plus,
  run: () => showDialog(<PresetDialog />),
};

async function deletePreset(name: string): Promise<void> {
  const question = {
    title: t('presets.deleteTitle', { name }),
    help: t('presets.deleteHelp'),
    action: t('presets.delete'),
  };
  if (await confirm(question)) await call('settings.unset', { key: `presets.${name}` });
}

function PresetRow({ name, preset }: { name: string; preset: Preset }) {
  const { model, effort, mode, skipPermissions, env = {} } = preset;
  const provider = useProviderName(preset.provider);
  // Only the variables' names: their values are often keys.
  const facts = [provider, model, effort, mode, skipPermissions && t('session.skipsPermissions'), ...Object.keys(env)];
  return (
    <li aria-label={name}>
      <div className={styles.line}>
        <Bookmark />
        <strong className="truncate">{name}</strong>
        <span className={`truncate ${styles.rest}`}>{facts.filter(Boolean).join(' · ')}</span>
        <IconButton
          icon={Pencil}
          label={t('presets.edit')}
          onClick={() => showDialog(<PresetDialog existing={{ name, preset }} />)}
        />
        <IconButton
          icon={Trash2}
          label={t('presets.delete')}
          onClick={() => void deletePreset(name).catch(reportFailure)}
        />
      </div>
    </li>
  );
}

export function PresetList() {
  const presets = Object.entries(useWorkspace((state) => state.presets));
  return (
    <section aria-label={t('presets.title')}>
      <header>
        <h2>{t('presets.title')}</h2>
        <CommandButton variant="quiet" command={addPreset} />
      </header>
      <ul className={styles.rows}>
        {presets.length === 0 && <li className={styles.quiet}>{t('presets.none')}</li>}
        {presets.map(([name, preset]) => (
          <PresetRow key={name} name={name} preset={preset} />
        ))}
      </ul>
    </section>
  );
}

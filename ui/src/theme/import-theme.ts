import { messageOf, type InputOf } from '@belay/sdk';
import { Palette } from 'lucide-react';
import type { Command } from '../commands';
import { call } from '../connection';
import { pickFiles, reportOutcome } from '../kit';
import { t } from '../strings';

async function readJson(file: File): Promise<InputOf<'settings.set'>['value']> {
  try {
    return JSON.parse(await file.text()) as InputOf<'settings.set'>['value'];
  } catch (cause) {
    throw new Error(t('theme.notJson', { file: file.name, reason: messageOf(cause) }), { cause });
  }
}

export const importTheme: Command = {
  id: 'theme.import',
  title: 'theme.import',
  group: 'group.window',
  icon: Palette,
  async run() {
    const [file] = await pickFiles({ accept: '.json,application/json' });
    if (!file) return;
    const value = await readJson(file);
    // The host checks the rest, and names the field that is wrong.
    const kind = (value as { kind?: unknown } | null)?.kind;
    if (kind !== 'light' && kind !== 'dark') throw new Error(t('theme.noKind', { file: file.name }));
    await call('settings.set', { key: `appearance.${kind}Theme`, value });
    reportOutcome(t(`theme.imported.${kind}`));
  },
};

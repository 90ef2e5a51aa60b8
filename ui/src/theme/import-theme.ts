import { messageOf, type InputOf } from '@belay/sdk';
import { Palette } from 'lucide-react';
import type { Command } from '../commands';
import { call } from '../connection';
import { reportOutcome } from '../kit';
import { t } from '../strings';

function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  return new Promise((resolve) => {
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve(input.files?.[0]));
    input.click();
  });
}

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
    const file = await pickFile();
    if (!file) return;
    const value = await readJson(file);
    // The host checks the rest, and names the field that is wrong.
    const kind = (value as { kind?: unknown } | null)?.kind;
    if (kind !== 'light' && kind !== 'dark') throw new Error(t('theme.noKind', { file: file.name }));
    await call('settings.set', { key: `appearance.${kind}Theme`, value });
    reportOutcome(t(`theme.imported.${kind}`));
  },
};

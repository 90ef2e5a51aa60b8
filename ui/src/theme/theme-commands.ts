import { Monitor, Moon, Sun } from 'lucide-react';
import type { Command } from '../commands';
import { call } from '../connection';
import { workspace } from '../workspace';
import { importTheme } from './import-theme';

const ICONS = { system: Monitor, light: Sun, dark: Moon };

const choices = (['system', 'light', 'dark'] as const).map((theme): Command => ({
  id: `theme.${theme}`,
  title: `theme.${theme}`,
  group: 'group.window',
  icon: ICONS[theme],
  checked: () => workspace().preferences['appearance.theme'] === theme,
  run: () => call('settings.set', { key: 'appearance.theme', value: theme }),
}));

export const THEME_MENU = [choices, [importTheme]];
export const themeCommands = THEME_MENU.flat();

import { Monitor, Moon, Sun } from 'lucide-react';
import { menuItems, type Command } from '../commands';
import { call } from '../connection';
import { IconButton, Menu } from '../kit';
import { t } from '../strings';
import { useWorkspace, workspace } from '../workspace';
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

export const themeCommands = [...choices, importTheme];

export function ThemeMenu() {
  const theme = useWorkspace(({ preferences }) => preferences['appearance.theme']);
  return (
    <Menu items={() => menuItems([choices, [importTheme]])}>
      <IconButton icon={ICONS[theme]} label={t('theme.menu')} />
    </Menu>
  );
}

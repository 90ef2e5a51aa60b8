import { Monitor, Moon, Sun } from 'lucide-react';
import { menuItems, type Command } from '../commands';
import { call } from '../connection';
import { IconButton, Menu } from '../kit';
import { t } from '../strings';
import { useWorkspace, workspace } from '../workspace';

const ICONS = { system: Monitor, light: Sun, dark: Moon };

export const themeCommands = (['system', 'light', 'dark'] as const).map((theme): Command => ({
  id: `theme.${theme}`,
  title: `theme.${theme}`,
  group: 'group.window',
  icon: ICONS[theme],
  checked: () => workspace().preferences['appearance.theme'] === theme,
  run: () => call('settings.set', { key: 'appearance.theme', value: theme }),
}));

export function ThemeMenu() {
  const theme = useWorkspace(({ preferences }) => preferences['appearance.theme']);
  return (
    <Menu items={() => menuItems([themeCommands])}>
      <IconButton icon={ICONS[theme]} label={t('theme.menu')} />
    </Menu>
  );
}

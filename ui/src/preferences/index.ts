import { registerCommands } from '../commands';
import { addPage, addSidebarButton } from '../slots';
import { followLanguage } from './language';
import { SettingsPage, showSettings } from './settings-page';

export { showSetting } from './settings-page';
export { useSettingRows } from './setting-rows';

export function installPreferences(): void {
  followLanguage();
  registerCommands([showSettings]);
  addPage('settings', SettingsPage);
  addSidebarButton(showSettings);
}

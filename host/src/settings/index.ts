export { SettingOperations } from './setting-operations';
export { Settings, settingsMigration } from './settings';

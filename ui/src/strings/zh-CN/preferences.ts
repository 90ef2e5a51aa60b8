import type { preferences as english } from '../en/preferences';
import type { TranslationWithoutPlurals } from '../translation';

export const preferences: TranslationWithoutPlurals<typeof english> = {
  'settings.page': '设置',
  'settings.search': '搜索设置',
  'settings.scope': '适用范围',
  'settings.everywhere': '所有项目',
  'settings.reset': '重置 {{key}}',
  'settings.elsewhere': '在单独的页面中',
  'settings.providers': '提供方、预设和插件',
  'settings.plugins': '提供方及其插件',
  'settings.open': '打开',
  'settings.openPage': '打开：{{title}}',
  'settings.profiles': '账号与账号配置',
  'shortcuts.search': '搜索命令和按键',
  'shortcuts.change': '更改此快捷键',
  'shortcuts.listening': '请按键，或按 ⌫ 清除',
  'shortcuts.none': '无',
  'shortcuts.reset': '恢复默认快捷键',
  'shortcuts.conflict': '与 {{others}} 的快捷键相同',
  'shortcuts.takenFrom.agent': '智能体将收不到这些按键',
  'shortcuts.takenFrom.browser': '浏览器可能会占用这些按键',
  'theme.import': '导入主题…',
  'theme.notJson': '{{file}} 不是 JSON：{{reason}}',
  'theme.noKind': '{{file}} 中的 `kind` 字段必须是 "light" 或 "dark"。',
  'theme.imported.light': '已设为浅色主题。',
  'theme.imported.dark': '已设为深色主题。',
};

import type { palette as english } from '../en/palette';
import type { TranslationWithoutPlurals } from '../translation';

export const palette: TranslationWithoutPlurals<typeof english> = {
  'palette.title': '全局搜索',
  'palette.hint': '会话、命令、文件、设置或对话内容',
  'palette.again': '再按一次 {{keys}} 可将其发送到终端',
  'palette.overDraft': '全局搜索（编写提示词时也可用）',
  'shortcuts.sharedWithAgent': '提示词中有文字时，这些按键会交给智能体',
  'palette.nothing': '没有匹配项。',
  'palette.sessions': '会话',
  'palette.projects': '项目',
  'palette.commands': '命令',
  'palette.presets': '启动预设',
  'palette.files': '文件',
  'palette.settings': '设置',
  'palette.said': '对话内容',
};

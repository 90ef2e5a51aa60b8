import type { attachments as english } from '../en/attachments';
import type { TranslationWithoutPlurals } from '../translation';

export const attachments: TranslationWithoutPlurals<typeof english> = {
  'attachments.attach': '附加文件…',
  'attachments.progress': '正在附加 {{percent}}%',
  'attachments.unreadable': '无法读取“{{name}}”。如果是文件夹，请改为输入其路径。',
  'attachments.notPasted': '文件已保存为 `{{path}}`，但未粘贴其路径。{{reason}}',
};

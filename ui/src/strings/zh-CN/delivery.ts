import type { delivery as english } from '../en/delivery';
import type { TranslationWithoutPlurals } from '../translation';

export const delivery: TranslationWithoutPlurals<typeof english> = {
  'queue.command': '将提示词加入队列…',
  'queue.title': '发给“{{name}}”的提示词',
  'queue.help': '智能体就绪后，每条各占一轮，绝不会输入到草稿或对话框中。',
  'queue.list': '队列',
  'queue.prompt': '提示词',
  'queue.promptHint': 'Shift+Enter 换行。',
  'queue.add': '加入队列',
  'queue.count': '{{count}} 条排队中',
  'queue.cancel': '取消提示词',
  'queue.failed_other': '已发送 {{count}} 条提示词，但未开始新的轮次。',
  'queue.review': '查看',
  'queue.stopped': '等待会话恢复',
  'queue.starting': '等待智能体启动',
  'queue.busy': '等待本轮结束',
  'queue.dialog': '等待对话框得到回答',
  'queue.draft': '等待你发送或清除草稿',
  'queue.unreadable': '等待输入框出现',
  'queue.behind': '等待前一条提示词',
  'queue.typing': '正在送入',
  'queue.unconfirmed': '未开始新的轮次。重试前请先查看终端。',
};

import type { schedule as english } from '../en/schedule';
import type { TranslationWithoutPlurals } from '../translation';

export const schedule: TranslationWithoutPlurals<typeof english> = {
  'schedule.command': '定时发送提示词…',
  'schedule.title': '{{name}} 的定时提示词',
  'schedule.help': '每条会在设定时间加入队列；若届时 Belay 未运行，则在它启动后立即加入。',
  'schedule.list': '定时提示词',
  'schedule.prompt': '提示词',
  'schedule.at': '时间',
  'schedule.add': '定时发送',
  'schedule.cancel': '取消',
  'schedule.next': '定于 {{when}}',
  'limit.unknown': '本轮因达到用量上限而停止，重置时间未知。',
  'limit.resets': '本轮因达到用量上限而停止，将于 {{when}} 重置。',
  'limit.byItself': '届时智能体会自行继续。',
  'limit.continues': 'Belay 将于 {{when}} 继续。',
  'limit.doNotContinue': '不再继续',
  'limit.short': '{{when}} 重置',
};

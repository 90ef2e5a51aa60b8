import type { desktop as english } from '../en/desktop';
import type { TranslationWithoutPlurals } from '../translation';

export const desktop: TranslationWithoutPlurals<typeof english> = {
  'desktop.quit': '退出 Belay…',
  'desktop.quitTitle': '退出 Belay？',
  'desktop.quitTitleOn': '退出 {{machine}} 上的 Belay？',
  'desktop.quitHelp': '所有会话都会结束并挂起，之后可以恢复。若要让智能体继续运行，请直接关闭窗口。',
  'desktop.quitNow': '退出',
  'desktop.quitAnyway': '仍然退出',
  'desktop.stillBusy_other': '{{count}} 个会话仍在工作，将被中断。',
  'desktop.busyList': '仍在工作',
  'desktop.hasQuit': 'Belay 已退出',
  'desktop.hasQuitHelp': '会话均已挂起。你可以关闭此页面，或重新启动 Belay：',
  'desktop.keptRunning': '窗口关闭期间，你的智能体一直在运行。',
  'desktop.keptRunningHelp': '只有退出 Belay 才会结束它们。',
};

import type { notifications as english } from '../en/notifications';
import type { TranslationWithoutPlurals } from '../translation';

export const notifications: TranslationWithoutPlurals<typeof english> = {
  'notifications.waiting': '“{{name}}”正在等你',
  'notifications.finished': '“{{name}}”已完成',
  'notifications.failed': '“{{name}}”失败了',
  'notifications.show': '显示',
  'notifications.allow': '允许桌面通知',
  'notifications.blocked': '浏览器屏蔽了 Belay 的通知。请在此网站的设置中允许通知。',
};

import type { notifications as english } from '../en/notifications';
import type { Translation } from '../translation';

export const notifications: Translation<typeof english> = {
  'notifications.waiting': '“{{name}}” está aguardando você',
  'notifications.finished': '“{{name}}” terminou',
  'notifications.failed': '“{{name}}” falhou',
  'notifications.show': 'Mostrar',
  'notifications.allow': 'Permitir notificações na área de trabalho',
  'notifications.blocked': 'O navegador bloqueia as notificações do Belay. Permita-as nas configurações deste site.',
};

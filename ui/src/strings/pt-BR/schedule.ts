import type { schedule as english } from '../en/schedule';
import type { Translation } from '../translation';

export const schedule: Translation<typeof english> = {
  'schedule.command': 'Agendar um prompt…',
  'schedule.title': 'Prompts para depois em {{name}}',
  'schedule.help': 'Cada um entra na fila na hora marcada, ou assim que o Belay rodar depois dela.',
  'schedule.list': 'Prompts agendados',
  'schedule.prompt': 'Prompt',
  'schedule.at': 'Horário',
  'schedule.add': 'Agendar',
  'schedule.cancel': 'Cancelar',
  'schedule.next': 'Agendado para {{when}}',
  'limit.unknown': 'Um limite de uso parou este turno. Não se sabe quando ele renova.',
  'limit.resets': 'Um limite de uso parou este turno. Renovação: {{when}}.',
  'limit.byItself': 'O agente então continua sozinho.',
  'limit.continues': 'O Belay continua neste horário: {{when}}.',
  'limit.doNotContinue': 'Não continuar',
  'limit.short': 'Renova: {{when}}',
};

import type { delivery as english } from '../en/delivery';
import type { Translation } from '../translation';

export const delivery: Translation<typeof english> = {
  'queue.command': 'Enfileirar um prompt…',
  'queue.title': 'Prompts para “{{name}}”',
  'queue.help':
    'Cada um roda em um turno próprio quando o agente está pronto, e nunca cai sobre um rascunho ou diálogo.',
  'queue.list': 'Fila',
  'queue.prompt': 'Prompt',
  'queue.promptHint': 'Shift+Enter quebra a linha.',
  'queue.add': 'Enfileirar',
  'queue.count': '{{count}} na fila',
  'queue.cancel': 'Cancelar prompt',
  'queue.failed_one': 'Um prompt foi enviado e não iniciou nenhum turno.',
  'queue.failed_other': '{{count}} prompts foram enviados e não iniciaram nenhum turno.',
  'queue.review': 'Revisar',
  'queue.stopped': 'Aguarda a sessão ser retomada',
  'queue.starting': 'Aguarda o agente iniciar',
  'queue.busy': 'Aguarda o fim do turno',
  'queue.dialog': 'Aguarda a resposta a um diálogo',
  'queue.draft': 'Aguarda seu rascunho ser enviado ou apagado',
  'queue.unreadable': 'Aguarda a caixa de prompt aparecer',
  'queue.behind': 'Aguarda o prompt anterior',
  'queue.typing': 'A caminho',
  'queue.unconfirmed': 'Não iniciou nenhum turno. Veja o terminal antes de tentar de novo.',
};

import type { control as english } from '../en/control';
import type { Translation } from '../translation';

export const control: Translation<typeof english> = {
  'control.answers': 'Respostas',
  'control.interrupt': 'Interromper',
  'control.ask': 'Fazer uma pergunta à parte…',
  'control.askTitle': 'Perguntar a “{{name}}” à parte',
  'control.askHelp':
    'Ele responde com base na conversa, sem ferramentas. O turno continua, e ele não se lembrará disto.',
  'control.askAction': 'Perguntar',
  'control.question': 'Pergunta',
  'control.exchanges': 'Perguntas e respostas',
  'control.done': 'Concluído',
  'control.command': 'Executar um comando de barra…',
  'control.commandTitle': 'Comando de barra para “{{name}}”',
  'control.commandHelp': 'É digitado quando o agente estiver pronto, sem rascunho nem diálogo no caminho.',
  'control.commandField': 'Comando',
  'control.tune': 'Mudar modelo ou esforço…',
  'control.tuneTitle': 'Modelo e esforço de “{{name}}”',
  'control.tuneHelp': 'Só para esta sessão. O padrão salvo na CLI fica como está.',
  'control.tuneAction': 'Mudar',
  'control.unchanged': 'Sem mudança',
};

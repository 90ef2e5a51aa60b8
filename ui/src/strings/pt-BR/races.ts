import type { races as english } from '../en/races';
import type { Translation } from '../translation';

export const races: Translation<typeof english> = {
  'races.against': 'Competir com',
  'races.help': 'Cada um recebe esta tarefa em um worktree próprio. Você os compara e fica com um.',
  'races.worktreeHelp': 'Um para cada agente, em um branch com o nome dele.',
  'races.start': 'Iniciar {{count}} agentes',
  'races.needsTask': 'Uma disputa precisa de uma tarefa. Escreva-a como primeiro prompt.',
  'races.bar': '{{name}} na disputa',
  'races.timeHelp': 'Tempo de trabalho, sem a espera por você',
  'races.compare': 'Comparar a disputa…',
  'races.title': 'Disputa: {{title}}',
  'races.contender': 'Agente',
  'races.state': 'Estado',
  'races.decided': 'Esta disputa já foi decidida.',
  'races.sideBySide': 'Mostrar a disputa lado a lado',
  'races.keep': 'Ficar com este e descartar os outros…',
  'races.keepShort': 'Manter',
  'races.keepNamed': 'Manter {{name}} e descartar os outros',
  'races.keepTitle': 'Manter {{name}}?',
  'races.keepHelp': 'Isto fecha {{names}} e descarta esse trabalho. Você pode restaurá-lo por {{days}} dias.',
  'races.keepAction': 'Descartar os outros',
  'races.kept': '{{name}} foi mantido.',
  'races.restore': 'Restaurar os outros',
};

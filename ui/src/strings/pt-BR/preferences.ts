import type { preferences as english } from '../en/preferences';
import type { Translation } from '../translation';

export const preferences: Translation<typeof english> = {
  'settings.page': 'Configurações',
  'settings.search': 'Buscar nas configurações',
  'settings.scope': 'Vale para',
  'settings.everywhere': 'Todos os projetos',
  'settings.reset': 'Redefinir {{key}}',
  'settings.elsewhere': 'Em páginas próprias',
  'settings.providers': 'Provedores, predefinições e plugins',
  'settings.plugins': 'Provedores e seus plugins',
  'settings.open': 'Abrir',
  'settings.openPage': 'Abrir: {{title}}',
  'settings.profiles': 'Perfis e contas',
  'shortcuts.search': 'Buscar comandos e teclas',
  'shortcuts.change': 'Mudar estas teclas',
  'shortcuts.listening': 'Pressione as teclas, ou ⌫ para nenhuma',
  'shortcuts.none': 'Nenhum',
  'shortcuts.reset': 'Voltar às teclas padrão',
  'shortcuts.conflict': 'Também são as teclas de {{others}}',
  'shortcuts.takenFrom.agent': 'Os agentes não recebem estas teclas',
  'shortcuts.takenFrom.browser': 'O navegador pode reter estas teclas',
  'theme.import': 'Importar um tema…',
  'theme.notJson': '{{file}} não é JSON: {{reason}}',
  'theme.noKind': 'O campo `kind` em {{file}} deve ser "light" ou "dark".',
  'theme.imported.light': 'Este agora é o tema claro.',
  'theme.imported.dark': 'Este agora é o tema escuro.',
};

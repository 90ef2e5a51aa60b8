import type { palette as english } from '../en/palette';
import type { Translation } from '../translation';

export const palette: Translation<typeof english> = {
  'palette.title': 'Buscar em tudo',
  'palette.hint': 'Sessões, comandos, arquivos, configurações ou o que foi dito',
  'palette.again': '{{keys}} de novo envia as teclas ao terminal',
  'palette.overDraft': 'Buscar em tudo, mesmo ao escrever um prompt',
  'shortcuts.sharedWithAgent': 'O agente recebe estas teclas enquanto houver texto no prompt',
  'palette.nothing': 'Nada encontrado.',
  'palette.sessions': 'Sessões',
  'palette.projects': 'Projetos',
  'palette.commands': 'Comandos',
  'palette.presets': 'Iniciar uma predefinição',
  'palette.files': 'Arquivos',
  'palette.settings': 'Configurações',
  'palette.said': 'O que foi dito',
};

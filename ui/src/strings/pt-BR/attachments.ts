import type { attachments as english } from '../en/attachments';
import type { Translation } from '../translation';

export const attachments: Translation<typeof english> = {
  'attachments.attach': 'Anexar arquivos…',
  'attachments.progress': 'Anexando {{percent}}%',
  'attachments.unreadable': 'Não é possível ler “{{name}}”. Se for uma pasta, digite o caminho dela.',
  'attachments.notPasted': 'O arquivo foi guardado como `{{path}}`, mas o caminho não foi colado. {{reason}}',
};

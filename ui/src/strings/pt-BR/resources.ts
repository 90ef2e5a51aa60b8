import type { resources as english } from '../en/resources';
import type { Translation } from '../translation';

export const resources: Translation<typeof english> = {
  'resources.memory': 'Memória em uso',
  'resources.megabytes': '{{amount, number}} MB',
  'resources.gigabytes': '{{amount, number}} GB',
  'resources.ports': 'Escuta em {{ports}}',
  'resources.parked': 'Este agente foi suspenso por inatividade.',
};

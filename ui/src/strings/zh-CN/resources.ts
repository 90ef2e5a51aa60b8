import type { resources as english } from '../en/resources';
import type { TranslationWithoutPlurals } from '../translation';

export const resources: TranslationWithoutPlurals<typeof english> = {
  'resources.memory': '内存占用',
  'resources.megabytes': '{{amount, number}} MB',
  'resources.gigabytes': '{{amount, number}} GB',
  'resources.ports': '正在监听 {{ports}}',
  'resources.parked': '此智能体因空闲已被挂起。',
};

import type { guard as english } from '../en/guard';
import type { TranslationWithoutPlurals } from '../translation';

export const guard: TranslationWithoutPlurals<typeof english> = {
  'guard.turnOn': '开启按键防护',
  'guard.turnOff': '关闭按键防护',
  'guard.isOn': '按键防护已开启',
  'guard.droppedKey': '按键防护拦下了 {{key}}。',
  'guard.droppedCommand': '按键防护不允许 {{command}}。',
};

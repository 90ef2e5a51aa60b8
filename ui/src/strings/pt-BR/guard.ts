import type { guard as english } from '../en/guard';
import type { Translation } from '../translation';

export const guard: Translation<typeof english> = {
  'guard.turnOn': 'Ativar a proteção de teclas',
  'guard.turnOff': 'Desativar a proteção de teclas',
  'guard.isOn': 'A proteção de teclas está ativa',
  'guard.droppedKey': 'A proteção de teclas barrou {{key}}.',
  'guard.droppedCommand': 'A proteção de teclas não permite {{command}}.',
};

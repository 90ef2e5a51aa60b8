import type { Session } from '@belay/sdk';
import { Keyboard, KeyboardOff } from 'lucide-react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { Mark } from '../kit';
import { t } from '../strings';

export const guardCommands = [
  sessionCommand({
    id: 'session.guard',
    title: 'guard.turnOn',
    icon: KeyboardOff,
    when: ({ guarded }) => !guarded,
    run: ({ id }) => call('sessions.guard', { session: id, guarded: true }),
  }),
  sessionCommand({
    id: 'session.unguard',
    title: 'guard.turnOff',
    icon: Keyboard,
    when: ({ guarded }) => guarded,
    run: ({ id }) => call('sessions.guard', { session: id, guarded: false }),
  }),
];

export function GuardMark({ session }: { session: Session }) {
  return session.guarded && <Mark icon={KeyboardOff} label={t('guard.isOn')} />;
}

import type { Control, Session } from '@belay/sdk';
import { MessageCircleQuestion, SlidersHorizontal, Square, SquareSlash } from 'lucide-react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { AskDialog } from './ask-dialog';
import { CommandDialog } from './command-dialog';
import { TuneDialog } from './tune-dialog';

const can = (control: Control) => (session: Session) => session.controls.includes(control);

export const controlCommands = [
  sessionCommand({
    id: 'session.interrupt',
    title: 'control.interrupt',
    icon: Square,
    shortcut: { chord: 'app', letter: 'X' },
    when: (session) => can('interrupt')(session) && (session.state === 'busy' || session.state === 'waiting'),
    run: ({ id }) => call('sessions.interrupt', { session: id }),
  }),
  sessionCommand({
    id: 'session.ask',
    title: 'control.ask',
    icon: MessageCircleQuestion,
    when: can('ask'),
    run: (session) => showDialog(<AskDialog session={session} />),
  }),
  sessionCommand({
    id: 'session.command',
    title: 'control.command',
    icon: SquareSlash,
    when: can('command'),
    run: (session) => showDialog(<CommandDialog session={session} />),
  }),
  sessionCommand({
    id: 'session.tune',
    title: 'control.tune',
    icon: SlidersHorizontal,
    when: can('tune'),
    run: (session) => showDialog(<TuneDialog session={session} />),
  }),
];

import type { Session } from '@belay/sdk';
import {
  ArrowDown,
  ArrowUp,
  Bell,
  BellOff,
  FolderInput,
  FolderOutput,
  Mail,
  MailOpen,
  MessageSquareText,
  Pin,
  PinOff,
  SquareCheck,
  SquareMinus,
} from 'lucide-react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { isClosed } from '../workspace';
import { askWhereToFile, file } from './file-dialog';
import { hasAnswered, LastAnswerDialog } from './last-answer';
import { neighbourOf, placeBeside, type Side } from './order';
import { isPicked, pick, unpick } from './picking';

const isOpen = (session: Session) => !isClosed(session);

const step = (side: Side) => ({
  when: (session: Session) => neighbourOf(session, side) !== undefined,
  run: (session: Session) => {
    const neighbour = neighbourOf(session, side);
    return neighbour && placeBeside(session, side, neighbour);
  },
});

export const moveUp = sessionCommand({
  id: 'card.moveUp',
  title: 'card.moveUp',
  icon: ArrowUp,
  shortcut: { chord: 'app', letter: 'PageUp' },
  ...step('before'),
});

export const moveDown = sessionCommand({
  id: 'card.moveDown',
  title: 'card.moveDown',
  icon: ArrowDown,
  shortcut: { chord: 'app', letter: 'PageDown' },
  ...step('after'),
});

const ARRANGING = [
  sessionCommand({
    id: 'card.pin',
    title: 'card.pin',
    icon: Pin,
    when: (session) => isOpen(session) && !session.pinned,
    run: ({ id }) => call('sessions.pin', { session: id, pinned: true }),
  }),
  sessionCommand({
    id: 'card.unpin',
    title: 'card.unpin',
    icon: PinOff,
    when: ({ pinned }) => pinned,
    run: ({ id }) => call('sessions.pin', { session: id, pinned: false }),
  }),
  sessionCommand({
    id: 'card.file',
    title: 'card.file',
    icon: FolderInput,
    when: isOpen,
    run: (session) => askWhereToFile([session]),
  }),
  sessionCommand({
    id: 'card.unfile',
    title: 'card.unfile',
    icon: FolderOutput,
    when: ({ filedIn }) => filedIn !== null,
    run: (session) => file([session], null),
  }),
  moveUp,
  moveDown,
  sessionCommand({
    id: 'card.pick',
    title: 'card.pick',
    icon: SquareCheck,
    when: (session) => isOpen(session) && !isPicked(session.id),
    run: ({ id }) => pick([id]),
  }),
  sessionCommand({
    id: 'card.unpick',
    title: 'card.unpick',
    icon: SquareMinus,
    when: ({ id }) => isPicked(id),
    run: ({ id }) => unpick(id),
  }),
];

const READING = [
  sessionCommand({
    id: 'card.lastAnswer',
    title: 'card.showLastAnswer',
    icon: MessageSquareText,
    when: hasAnswered,
    run: (session) => showDialog(<LastAnswerDialog session={session} />),
  }),
  sessionCommand({
    id: 'card.markUnread',
    title: 'card.markUnread',
    icon: Mail,
    when: (session) => isOpen(session) && !session.unread,
    run: ({ id }) => call('sessions.markUnread', { session: id }),
  }),
  sessionCommand({
    id: 'card.markRead',
    title: 'card.markRead',
    icon: MailOpen,
    when: ({ unread }) => unread,
    run: ({ id, turns }) => call('sessions.markRead', { session: id, turns }),
  }),
  sessionCommand({
    id: 'card.mute',
    title: 'card.mute',
    icon: BellOff,
    when: (session) => isOpen(session) && !session.muted,
    run: ({ id }) => call('sessions.mute', { session: id, muted: true }),
  }),
  sessionCommand({
    id: 'card.unmute',
    title: 'card.unmute',
    icon: Bell,
    when: ({ muted }) => muted,
    run: ({ id }) => call('sessions.mute', { session: id, muted: false }),
  }),
];

/** What a card's menu has beyond its session's. */
export const CARD_MENU = [READING, ARRANGING];

import type { ScopedDiff } from '@belay/sdk';
import { CheckCheck, FileDiff, History, MessageSquare, Minus, Plus } from 'lucide-react';
import { commandsOn } from '../commands';
import { dockCommand } from '../dock';
import { showDialog } from '../kit';
import { mark, stage, unstage } from './actions';
import { chooseScope, focusChanges, SCOPE_NAMES, shownChanges } from './view-state';

/** These act on the files as they are drawn, so they apply only while the tab shows. */
const changesCommand = commandsOn('group.dock', () => shownChanges.current);

const unreviewedIn = ({ files }: ScopedDiff) => files.filter(({ reviewed }) => !reviewed);
const unstagedIn = ({ files }: ScopedDiff) => files.filter((file) => file.staged && file.staged !== 'wholly');

export const markAll = changesCommand({
  id: 'review.markAll',
  title: 'review.markAll',
  icon: CheckCheck,
  when: ({ diff }) => unreviewedIn(diff).length > 0,
  run: ({ checkout, diff }) => mark(checkout, unreviewedIn(diff)),
});

export const stageAll = changesCommand({
  id: 'review.stageAll',
  title: 'stage.all',
  icon: Plus,
  when: ({ diff }) => unstagedIn(diff).length > 0,
  run: ({ checkout, diff }) => stage(checkout, unstagedIn(diff)),
});

export const unstageAll = changesCommand({
  id: 'review.unstageAll',
  title: 'stage.none',
  icon: Minus,
  when: ({ diff }) => diff.staged.length > 0,
  run: ({ checkout, diff }) => unstage(checkout, diff.staged),
});

export const showReverts = dockCommand({
  id: 'review.reverts',
  title: 'revert.command',
  icon: History,
  when: ({ checkout }) => checkout !== null,
  run: async ({ checkout }) => {
    const { RevertsDialog } = await import('./reverts-dialog');
    if (checkout) void showDialog(<RevertsDialog checkout={checkout} />);
  },
});

const showComments = dockCommand({
  id: 'review.comments',
  title: 'comments.command',
  icon: MessageSquare,
  when: ({ checkout }) => checkout !== null,
  run: async (session) => {
    const { CommentsDialog } = await import('./comments-dialog');
    if (session.checkout) void showDialog(<CommentsDialog session={session} checkout={session.checkout} />);
  },
});

const reviewChanges = dockCommand({
  id: 'review.show',
  title: 'review.command',
  icon: FileDiff,
  shortcut: { chord: 'app', letter: 'C' },
  run: focusChanges,
});

const reviewScopes = SCOPE_NAMES.map((scope) =>
  dockCommand({
    id: `review.show.${scope}`,
    title: `review.command.${scope}`,
    icon: FileDiff,
    run: () => {
      chooseScope(scope);
      focusChanges();
    },
  }),
);

export const reviewCommands = [
  reviewChanges,
  ...reviewScopes,
  showComments,
  markAll,
  stageAll,
  unstageAll,
  showReverts,
];

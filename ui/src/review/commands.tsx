import type { ScopedDiff } from '@belay/sdk';
import {
  CheckCheck,
  FileDiff,
  GitCommitHorizontal,
  History,
  Keyboard,
  MessageSquare,
  Minus,
  Plus,
  Undo2,
} from 'lucide-react';
import { commandsOn } from '../commands';
import { call } from '../connection';
import { DiffKeysDialog, diffSwitches } from '../diff-controls';
import { dockCommand } from '../dock';
import { showDialog } from '../kit';
import { mark, offerUndo, stage, unstage } from './actions';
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
  title: 'staging.all',
  icon: Plus,
  when: ({ diff }) => unstagedIn(diff).length > 0,
  run: ({ checkout, diff }) => stage(checkout, unstagedIn(diff)),
});

export const unstageAll = changesCommand({
  id: 'review.unstageAll',
  title: 'staging.none',
  icon: Minus,
  when: ({ diff }) => diff.staged.length > 0,
  run: ({ checkout, diff }) => unstage(checkout, diff.staged),
});

export const commitStaged = changesCommand({
  id: 'review.commitStaged',
  title: 'command.commitStaged',
  icon: GitCommitHorizontal,
  when: ({ diff }) => diff.staged.length > 0,
  run: async ({ checkout, diff }) => {
    const { CommitStagedDialog } = await import('./commit-dialog');
    showDialog(<CommitStagedDialog checkout={checkout} diff={diff} />);
  },
});

export const revertTurn = changesCommand({
  id: 'review.revertTurn',
  title: 'command.revertTurn',
  icon: Undo2,
  when: ({ diff }) => diff.turn !== null && diff.files.length > 0,
  run: async ({ session, checkout, diff: { turn } }) =>
    turn !== null && offerUndo(checkout, await call('review.revertTurn', { session, turn })),
});

export const showDiffKeys = dockCommand({
  id: 'diff.keys',
  title: 'diff.keys',
  icon: Keyboard,
  run: () => showDialog(<DiffKeysDialog />),
});

export const showReverts = dockCommand({
  id: 'review.reverts',
  title: 'revert.command',
  icon: History,
  when: ({ checkout }) => checkout !== null,
  run: async ({ checkout }) => {
    const { RevertsDialog } = await import('./reverts-dialog');
    if (checkout) showDialog(<RevertsDialog checkout={checkout} />);
  },
});

const showComments = dockCommand({
  id: 'review.comments',
  title: 'comments.command',
  icon: MessageSquare,
  when: ({ checkout }) => checkout !== null,
  run: async (session) => {
    const { CommentsDialog } = await import('./comments-dialog');
    if (session.checkout) showDialog(<CommentsDialog session={session} checkout={session.checkout} />);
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
  commitStaged,
  revertTurn,
  showReverts,
  ...diffSwitches,
  showDiffKeys,
];

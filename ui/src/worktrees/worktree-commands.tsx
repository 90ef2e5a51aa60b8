import type { Checkout } from '@belay/sdk';
import { ArchiveRestore, BrushCleaning, FolderMinus, GitMerge, Trash2 } from 'lucide-react';
import { commitChanges, pushBranch, updateFromBase } from '../checkouts';
import { checkoutCommand, menuItems, projectCommand } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { newSessionHere, newShellHere } from '../new-session';
import { runScript, showScripts } from '../scripts';
import { checkoutsOf, workspace } from '../workspace';
import { LandDialog } from './land-dialog';
import { reportRemoval } from './outcomes';
import { DiscardDialog, RemoveDialog } from './removal-dialogs';
import { RemovedDialog } from './removed-dialog';

const landWorktree = checkoutCommand({
  id: 'worktree.land',
  title: 'land.command',
  icon: GitMerge,
  shortcut: { chord: 'app', letter: 'M' },
  when: ({ linked, problem }) => linked && !problem,
  run: (checkout) => showDialog(<LandDialog checkout={checkout} />),
});

const discardWorktree = checkoutCommand({
  id: 'worktree.discard',
  title: 'discard.command',
  icon: Trash2,
  when: ({ linked, problem }) => linked && !problem,
  run: (checkout) => showDialog(<DiscardDialog checkout={checkout} />),
});

const removeWorktree = checkoutCommand({
  id: 'worktree.remove',
  title: 'remove.command',
  icon: FolderMinus,
  when: ({ linked }) => linked,
  run: (checkout) => showDialog(<RemoveDialog checkout={checkout} />),
});

export const cleanUpMerged = projectCommand({
  id: 'worktree.cleanUp',
  title: 'cleanUp.command',
  icon: BrushCleaning,
  when: ({ path }) => checkoutsOf(workspace(), path).some(({ status }) => status?.merged),
  run: async ({ path: project }) => reportRemoval({ project, ...(await call('worktrees.cleanUp', { project })) }),
});

export const showRemoved = projectCommand({
  id: 'worktree.removed',
  title: 'removed.command',
  icon: ArchiveRestore,
  run: (project) => showDialog(<RemovedDialog project={project} />),
});

const MENU = [
  [newSessionHere, newShellHere],
  [runScript, showScripts],
  [commitChanges, pushBranch, updateFromBase],
  [landWorktree, discardWorktree, removeWorktree],
];

export const checkoutMenu = (checkout: Checkout) => menuItems(MENU, { checkout });
export const worktreeCommands = [...MENU.flat(), cleanUpMerged, showRemoved];

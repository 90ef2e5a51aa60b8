export { reportRemoval } from './outcomes';
export { DiscardDialog } from './removal-dialogs';
export { checkoutMenu, cleanUpMerged, showRemoved, worktreeCommands } from './worktree-commands';

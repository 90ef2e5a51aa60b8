export { checkoutMenu, cleanUpMerged, showRemoved, worktreeCommands } from './worktree-commands';

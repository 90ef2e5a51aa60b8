export { AtticTable, atticMigration } from './attic-table';
export { Creator, type Created } from './creator';
export { Remover } from './remover';
export { SessionOpener } from './session-opener';
export { listOf, UnsavedWork } from './unsaved-work';
export { WorktreeOperations } from './worktree-operations';
export { Worktrees } from './worktrees';
export { lstatOf, passesLink } from './tree-files';

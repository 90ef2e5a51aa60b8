export { atticMigration } from './attic-table';
export { Remover } from './remover';
export { listOf } from './unsaved-work';
export { WorktreeOperations } from './worktree-operations';
export { Worktrees } from './worktrees';

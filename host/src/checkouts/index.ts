export { Bases, refOf, shortRef, type Base } from './bases';
export { LiveCheckouts } from './live-checkouts';
export { Locator, type CheckoutLayout } from './locator';
export { Progress } from './progress';
export { ShellFollower } from './shell-follower';
export { operationInProgress, StatusReader } from './status-reader';
export { Watched } from './watched';
export { WorktreeRecords, worktreesMigration, type WorktreeRecord } from './worktree-records';

export { Capture, OWN_IDENTITY } from './capture';
export { changesIn, ignoredIn } from './changes';
export { Git, gitsWords, isHeavyCount, splitNul, type GitDetour } from './git';
export { indexInfo, type IndexEntry } from './index-info';
export { isMergedInto, OLDEST_GIT, tryMerge } from './merging';
export { listWorktrees, type ListedWorktree } from './worktree-list';

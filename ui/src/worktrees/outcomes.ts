import type { RemovedWorktree } from '@belay/sdk';
import { labelOf } from '../checkouts';
import { call } from '../connection';
import { reportOutcome } from '../kit';
import { moveOffSession, selectedSession } from '../navigation';
import { formatList, t } from '../strings';
import { isClosed } from '../workspace';

export async function restore(project: string, { id }: RemovedWorktree): Promise<void> {
  const { worktree, notices } = await call('worktrees.restore', { project, worktree: id });
  reportOutcome(t('removed.restored', { branch: labelOf(worktree) }), { notices });
}

interface Removal {
  project: string;
  removed: RemovedWorktree[];
  notices: string[];
  /** In place of the words for a plain removal. */
  words?: { text: string; undo: string };
}

/** Says what is gone, offers to bring it back, and takes the stage off a session that went with it. */
export function reportRemoval({ project, removed, notices, words }: Removal): void {
  const shown = selectedSession();
  if (shown && isClosed(shown) && removed.some(({ path }) => path === shown.checkout)) moveOffSession(shown);

  const branches = formatList(removed.map((each) => `\`${labelOf(each)}\``));
  const run = () => Promise.all(removed.map((each) => restore(project, each)));
  const action = removed.length > 0 ? { label: words?.undo ?? t('remove.undo'), run } : undefined;
  reportOutcome(words?.text ?? t(action ? 'remove.done' : 'cleanUp.nothing', { branches }), { notices, action });
}

import { BelayError, messageOf } from '@belay/sdk';
import { shellWord } from '../../base';
import { compareCommits, type Candidate } from './candidate';
import type { Tools } from './tools';

const INSTALL = ['ci', '--include=dev'];

/** Moves the clone forward and builds it. If that fails, it goes back to what worked. */
async function advance(tools: Tools, clone: string, newest: string): Promise<void> {
  if (await tools.git(clone, 'status', '--porcelain', '--untracked-files=no'))
    throw new BelayError(
      'unsaved_work',
      `${clone} has uncommitted edits, so it was not updated. Commit or stash them.`,
    );
  const before = await tools.git(clone, 'rev-parse', 'HEAD');
  await tools.git(clone, 'merge', '--ff-only', newest);
  try {
    await tools.npm(clone, ...INSTALL);
  } catch (cause) {
    await tools.git(clone, 'reset', '--keep', before);
    const outcome = await tools.npm(clone, ...INSTALL).then(
      () => 'The clone is back at the version that it had.',
      () => `The clone is back at its commit, but not built. Repair it with: cd ${shellWord(clone)} && npm ci`,
    );
    throw new BelayError('broken_install', `${messageOf(cause)} ${outcome}`, { cause });
  }
}

/** The tip of the branch that the clone follows. Nothing where it follows none. */
async function fetchUpstream(tools: Tools, clone: string): Promise<string | undefined> {
  if (!(await tools.askGit(clone, 'rev-parse', '--verify', '@{upstream}'))) return undefined;
  await tools.git(clone, 'fetch', '--quiet');
  return tools.git(clone, 'rev-parse', '@{upstream}');
}

/** For a Belay that runs from its clone. */
export async function fromOwnClone(tools: Tools, clone: string): Promise<Candidate> {
  const newest = await fetchUpstream(tools, clone);
  if (!newest) {
    const wayOut = 'Check out a branch that does, or use `git branch --set-upstream-to`.';
    throw new BelayError('wrong_state', `${clone} follows no remote branch. ${wayOut}`);
  }
  const installed = await tools.git(clone, 'rev-parse', 'HEAD');
  return {
    ...(await compareCommits(tools, { repository: clone, source: clone, installed, newest })),
    prepare: () => advance(tools, clone, newest).then(() => undefined),
  };
}

/** For a Belay that was packed in a clone, which may have moved on by itself since. */
export async function fromPackedClone(tools: Tools, clone: string, installed: string): Promise<Candidate> {
  const upstream = await fetchUpstream(tools, clone);
  const isBehind = upstream && (await tools.git(clone, 'rev-list', '--count', `HEAD..${upstream}`)) !== '0';
  const newest = isBehind ? upstream : await tools.git(clone, 'rev-parse', 'HEAD');
  return {
    ...(await compareCommits(tools, { repository: clone, source: clone, installed, newest })),
    prepare: () => advance(tools, clone, newest).then(() => tools.pack(clone)),
  };
}

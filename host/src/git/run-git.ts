import type { RunResult } from '@belay/sdk';
import { runProgram } from '../processes';

/** Without these, a mere read rewrites the user's index or fires their hooks. */
const BACKGROUND_FLAGS = [
  '--no-optional-locks',
  '--literal-pathspecs',
  ...['diff.autoRefreshIndex=false', 'core.fsmonitor=false', 'core.hooksPath=/dev/null'].flatMap((each) => [
    '-c',
    each,
  ]),
];

/** The one runner for git that the user did not ask for. */
export function runGit(cwd: string, args: readonly string[]): Promise<RunResult> {
  // A host started from a git hook has variables that would point every call at that repository.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/.test(name),
  );
  return runProgram('git', [...BACKGROUND_FLAGS, ...args], {
    cwd,
    env: Object.fromEntries(inherited) as Record<string, string>,
  });
}

/** Null outside a repository, on a detached HEAD, and where git is missing. */
export async function currentBranch(cwd: string): Promise<string | null> {
  const result = await runGit(cwd, ['branch', '--show-current']).catch(() => undefined);
  return result?.stdout.trim() || null;
}

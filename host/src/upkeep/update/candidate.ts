import { BelayError, type Update } from '@belay/sdk';
import { versionIn } from './origin';
import type { Tools } from './tools';

/** The newest Belay that a source has. */
export interface Candidate extends Omit<Update, 'from'> {
  /** Builds it. Resolves with the tarball to install, or with nothing where Belay runs from what was built. */
  prepare(): Promise<string | undefined>;
}

interface Comparison {
  repository: string;
  source: string;
  /** The commit that is installed, where that is known. */
  installed: string | null;
  newest: string;
}

/** Only what descends from the installed commit is an update: anything else would take changes away. */
export async function compareCommits(
  tools: Tools,
  { repository, source, installed, newest }: Comparison,
): Promise<Omit<Candidate, 'prepare'>> {
  const to = versionIn(await tools.askGit(repository, 'show', `${newest}:package.json`), source);
  const isAncestor = async (earlier: string, later: string) =>
    (await tools.askGit(repository, 'merge-base', '--is-ancestor', earlier, later)) !== undefined;
  if (!installed) return { source, to, available: true, changes: [] };
  if (await isAncestor(newest, installed)) return { source, to, available: false, changes: [] };
  if (!(await isAncestor(installed, newest))) {
    throw new BelayError(
      'conflict',
      `This Belay has commits that ${source} lacks, so nothing was changed. Merge or rebase them, or name a tarball.`,
    );
  }
  const range = `${installed}..${newest}`;
  const log = await tools.git(repository, 'log', '--no-show-signature', '--no-merges', '--format=%s', range, '--');
  return { source, to, available: true, changes: log.split('\n').filter(Boolean) };
}

import path from 'node:path';
import { compareCommits, type Candidate } from './candidate';
import type { Tools } from './tools';

export const isGitUrl = (text: string) => /^((git\+)?(https?|ssh|file)|git):\/\/|^\w[\w.-]*@[\w.-]+:/.test(text);

/** npm's spelling of a repository, and git's. npm also takes scp's form behind `git+ssh://`. */
function spellings(url: string): { npm: string; git: string } {
  const git = url.replace(/^git\+/, '').replace(/^ssh:\/\/([^/]+:\D)/, '$1');
  return { git, npm: git.startsWith('git://') ? git : `git+${git.includes('://') ? '' : 'ssh://'}${git}` };
}

/** The repository's default branch, or the branch or tag behind a `#`. */
export async function fromGit(tools: Tools, source: string, installed: string | null): Promise<Candidate> {
  const [url = '', ref = 'HEAD'] = source.split('#');
  const { git, npm } = spellings(url);
  const repository = path.join(tools.scratch, 'source.git');
  await tools.git(tools.scratch, 'clone', '--quiet', '--bare', '--filter=blob:none', '--', git, repository);
  const newest = await tools.git(repository, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  return {
    ...(await compareCommits(tools, { repository, source, installed, newest })),
    // By way of a tarball, since npm 10 cannot install from git over an earlier install.
    prepare: () => tools.pack(tools.scratch, `${npm}#${newest}`),
  };
}

import fs from 'node:fs';
import path from 'node:path';
import { splitNul, type Git } from '../git';
import { lstatOf } from './tree-files';

/** The folders that git tracks as a mere link to a commit: submodules, and repositories that `git add` came across. */
export async function gitlinksIn(git: Git, checkout: string): Promise<string[]> {
  const entries = splitNul(await git.read(checkout, ['ls-files', '--stage', '-z']));
  return entries.filter((entry) => entry.startsWith('160000 ')).map((entry) => entry.slice(entry.indexOf('\t') + 1));
}

async function* repositoriesUnder(root: string, folder: string): AsyncGenerator<string> {
  // A container may leave folders that the user cannot read.
  const entries = await fs.promises.readdir(path.join(root, folder), { withFileTypes: true }).catch(() => []);
  if (entries.some(({ name }) => name === '.git')) yield folder;
  for (const entry of entries) {
    if (entry.isDirectory() && entry.name !== '.git') yield* repositoriesUnder(root, path.join(folder, entry.name));
  }
}

/** The repositories in these entries that have uncommitted work or unpushed commits, which the checkout's status omits. */
export async function nestedWork(git: Git, checkout: string, entries: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const entry of entries.map((each) => each.replace(/\/$/, ''))) {
    if (!(await lstatOf(path.join(checkout, entry)))?.isDirectory()) continue;
    for await (const folder of repositoriesUnder(checkout, entry)) {
      // Named outright, or git would take the checkout for a repository that is broken.
      const ask = (...args: string[]) => git.ask(path.join(checkout, folder), '--git-dir=.git', ...args);
      const unpushed = await ask('rev-list', '--max-count=1', '--all', '--not', '--remotes', '--tags');
      if (unpushed || (await ask('status', '--porcelain', '--untracked-files=normal'))) found.push(folder);
    }
  }
  return found;
}

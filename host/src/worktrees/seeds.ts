import path from 'node:path';
import ignore from 'ignore';
import { readTextIfPresent } from '../base';
import { ignoredIn, type Git } from '../git';
import { copyEntry, filesUnder, fingerprint, lstatOf, passesLink } from './tree-files';

const DEFAULT_PATTERNS = '.env*';

/** The ignored entries of a checkout that its `.worktreeinclude` names. Patterns are as in `.gitignore`. */
export async function includedEntries(checkout: string, ignored: readonly string[]): Promise<string[]> {
  const text = readTextIfPresent(path.join(checkout, '.worktreeinclude')) ?? DEFAULT_PATTERNS;
  const patterns = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const rules = ignore({ ignorecase: false }).add(patterns);
  const included: string[] = [];
  for (const entry of ignored) {
    if (rules.ignores(entry)) included.push(entry);
    // An ignored folder is entered only when a pattern names it, or `.env*` would search all of node_modules.
    else if (entry.endsWith('/') && patterns.some((pattern) => pattern.replace(/^\//, '').startsWith(entry))) {
      for await (const file of filesUnder(checkout, entry)) if (rules.ignores(file.path)) included.push(file.path);
    }
  }
  return included;
}

/** Copies them to a new worktree, over nothing that it has. Resolves with the hash of each lone file. */
export async function seed(git: Git, source: string, worktree: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const entry of await includedEntries(source, await ignoredIn(git, source))) {
    const target = path.join(worktree, entry.replace(/\/$/, ''));
    if ((await passesLink(worktree, entry)) || (await lstatOf(target))) continue;
    await copyEntry(source, worktree, entry);
    const hash = await fingerprint(target);
    if (hash) hashes[entry] = hash;
  }
  return hashes;
}

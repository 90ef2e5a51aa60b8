import fs from 'node:fs';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { isWithin, readTextIfPresent } from '../base';
import type { Layout } from '../projects';
import { readOnly, writable, type Rule } from './confinement';
import { makePlaceholder } from './placeholders';
import { entriesOf, lstatOf, trailOf } from './real-paths';

/** In a worktree's own git folder. Each says where git finds a configuration, or holds one. */
const GUARDED_IN_WORKTREE = ['commondir', 'gitdir', 'config.worktree', 'modules/'];

/** The checkout that a worktree's git folder belongs to. */
function checkoutOf(gitDir: string): string | undefined {
  const dotGit = readTextIfPresent(path.join(gitDir, 'gitdir'))?.trim();
  return dotGit && trailOf(path.dirname(path.resolve(gitDir, dotGit)))?.real;
}

/** The repository's checkouts, with the main one or the bare folder first. */
export function checkoutsOf({ main, commonDir }: Layout): string[] {
  const worktrees = path.join(commonDir, 'worktrees');
  return [main, ...entriesOf(worktrees).flatMap(({ name }) => checkoutOf(path.join(worktrees, name)) ?? [])];
}

function commitRules({ checkout, gitDir, commonDir }: Layout): Rule[] {
  // An agent can write a `.git` file into a subfolder, and so choose which git folder a session there would get.
  if (path.dirname(gitDir) !== path.join(commonDir, 'worktrees') || checkoutOf(gitDir) !== checkout) {
    const message = `Cannot confine a session in ${checkout}: its repository does not know it as a worktree. If it was moved, run \`git worktree repair\` there.`;
    throw new BelayError('not_repository', message);
  }
  const refs = lstatOf(path.join(commonDir, 'reftable')) ? 'reftable/' : 'refs/';
  return [
    ...['objects/', refs, 'logs/'].map((name) => writable(makePlaceholder(commonDir, name))),
    // Its `alternates` names further folders, which the next session would get to read.
    readOnly(makePlaceholder(commonDir, 'objects/info/')),
    writable(gitDir),
    ...GUARDED_IN_WORKTREE.map((name) => readOnly(makePlaceholder(gitDir, name))),
  ];
}

function borrowedObjects(commonDir: string): Rule[] {
  const objects = path.join(commonDir, 'objects');
  const lines = readTextIfPresent(path.join(objects, 'info/alternates'))?.split('\n') ?? [];
  const trails = lines.flatMap((line) => (line && trailOf(path.resolve(objects, line))) || []);
  return trails.flatMap(({ links, real }) => [...links, readOnly(real)]);
}

function submodulesOf(checkout: string): string[] {
  const file = path.join(checkout, '.gitmodules');
  const text = lstatOf(file)?.isFile() ? fs.readFileSync(file, 'utf8') : '';
  return [...text.matchAll(/^\s*path\s*=\s*(.+?)\s*$/gm)].map(([, folder = '']) => path.join(checkout, folder));
}

/** The hooks may lie in the working tree, or be links into it. */
function hookPaths(checkout: string, hooks: string): string[] {
  const missing = isWithin(checkout, hooks) && !lstatOf(hooks) && trailOf(path.dirname(hooks))?.links.length === 0;
  if (missing) fs.mkdirSync(hooks);
  // Husky's hooks, in `.husky/_`, only start the scripts that lie one folder up.
  const folder = path.basename(hooks) === '_' ? path.dirname(hooks) : hooks;
  return [folder, ...entriesOf(hooks).map(({ name }) => path.join(hooks, name))];
}

/** What git reads its orders from, as it tells it. */
export interface GitSources {
  hooksPath: string | undefined;
  configFiles: readonly string[];
}

/** The working tree is writable, less what git would later run or obey. Only in a linked worktree can it commit. */
export function checkoutRules(checkout: string, layout: Layout | undefined, sources: GitSources): Rule[] {
  if (!layout) return [writable(checkout)];
  const { commonDir } = layout;
  const obeyed = [
    ...[checkout, ...submodulesOf(checkout)].map((folder) => path.join(folder, '.git')),
    ...hookPaths(checkout, path.resolve(checkout, sources.hooksPath ?? path.join(commonDir, 'hooks'))),
    ...sources.configFiles,
  ].flatMap((file) => trailOf(file)?.real ?? []);
  return [
    writable(checkout),
    ...borrowedObjects(commonDir),
    readOnly(commonDir),
    ...(layout.linked ? commitRules(layout) : []),
    ...obeyed.filter((real) => real !== checkout && isWithin(checkout, real)).map(readOnly),
  ];
}

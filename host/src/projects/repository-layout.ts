import fs from 'node:fs';
import path from 'node:path';
import { readTextIfPresent } from '../base';

/** Where a repository's parts lie. It is read from git's own files, so asking costs no process. */
export interface Layout {
  /** The top of the working tree, or nothing in a bare repository. */
  checkout: string | undefined;
  /** This checkout's own HEAD and index. */
  gitDir: string;
  /** What all checkouts share, which identifies the repository. */
  commonDir: string;
  /** The main checkout, or the folder of a bare repository. */
  main: string;
  linked: boolean;
}

const statOf = (...parts: string[]) => fs.statSync(path.join(...parts), { throwIfNoEntry: false });

export function isRepository(folder: string): boolean {
  const has = (name: string) => fs.existsSync(path.join(folder, name));
  return has('.git') || (has('HEAD') && has('objects') && has('refs'));
}

/** Follows a file that holds a path, as `.git` and `commondir` do. */
function pointedTo(file: string): string | undefined {
  const target = readTextIfPresent(file)
    ?.replace(/^gitdir: /, '')
    .replace(/\r?\n$/, '');
  const resolved = target && path.resolve(path.dirname(file), target);
  return resolved && fs.existsSync(resolved) ? fs.realpathSync(resolved) : undefined;
}

function gitDirOf(folder: string): string | undefined {
  const dotGit = statOf(folder, '.git');
  if (!dotGit) return undefined;
  return dotGit.isDirectory() ? fs.realpathSync(path.join(folder, '.git')) : pointedTo(path.join(folder, '.git'));
}

const isBare = (gitDir: string) => /^\s*bare\s*=\s*true/im.test(readTextIfPresent(path.join(gitDir, 'config')) ?? '');

/** The layout of the repository that a real path lies in. */
export function layoutOf(folder: string): Layout | undefined {
  if (!isRepository(folder) || path.basename(folder) === '.git') {
    return path.dirname(folder) === folder ? undefined : layoutOf(path.dirname(folder));
  }
  const hasDotGit = statOf(folder, '.git') !== undefined;
  const gitDir = hasDotGit ? gitDirOf(folder) : folder;
  if (!gitDir) return undefined;
  const commonDir = pointedTo(path.join(gitDir, 'commondir'));
  if (!commonDir) {
    return {
      checkout: hasDotGit && !isBare(gitDir) ? folder : undefined,
      gitDir,
      commonDir: gitDir,
      main: folder,
      linked: false,
    };
  }
  // A bare repository is often kept as `.bare`, with a `.git` file beside it.
  const around = path.dirname(commonDir);
  return {
    checkout: folder,
    gitDir,
    commonDir,
    main: gitDirOf(around) === commonDir ? around : commonDir,
    linked: true,
  };
}

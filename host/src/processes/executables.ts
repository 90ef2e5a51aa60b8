import fs from 'node:fs';
import path from 'node:path';

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Every place where a command is found, in PATH's order. A command with a slash is a path from `cwd`. Relative
 * entries of PATH are passed over, since they would let a repository supply the program.
 */
export function findExecutables(command: string, { PATH = '', cwd = '/' }: { PATH?: string; cwd?: string }): string[] {
  const folders = PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const candidates = command.includes('/')
    ? [path.resolve(cwd, command)]
    : folders.map((folder) => path.join(folder, command));
  return candidates.filter(isExecutable);
}

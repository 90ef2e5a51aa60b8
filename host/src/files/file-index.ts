import path from 'node:path';
import { BelayError, codeOf, type OutputOf, type RunResult, type TextMatch } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Git, gitsWords, splitNul } from '../git';
import { Home } from '../home';
import { layoutOf } from '../projects';
import { servedFile } from './served-file';

const MAX_FILES = 200_000;
const MAX_MATCHES = 1000;
const MAX_MATCHES_IN_A_FILE = 50;
/** How much of a line is shown before and after the start of a match. A minified file is one line. */
const BEFORE_MATCH = 40;
const FROM_MATCH = 200;
/** A folder outside a repository can be a whole home. */
const TIMEOUT_MS = 15_000;

const MATCH = /([^\0]+)\0(\d+)\0([^\n]*)\n/g;

function excerpt(line: string, text: string): string {
  const at = line.toLowerCase().indexOf(text.toLowerCase());
  const start = Math.max(0, at - BEFORE_MATCH);
  return (start > 0 ? '…' : '') + line.slice(start, at + FROM_MATCH).trim();
}

/** Lists and searches a folder through git, which knows its ignore rules. */
@singleton()
export class FileIndex {
  private made: Promise<string> | undefined;

  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Home) private readonly home: Home,
  ) {}

  async list(root: string): Promise<OutputOf<'files.list'>> {
    const namesOf = async (...which: string[]) => splitNul(await this.run(root, ['ls-files', '-z', ...which]));
    const [known, deleted] = await Promise.all([
      namesOf('--cached', '--others', '--exclude-standard'),
      namesOf('--deleted'),
    ]);
    const files = new Set(known);
    for (const file of deleted) files.delete(file);
    // A repository inside this one is listed as a folder.
    const shown = [...files].filter((file) => !file.endsWith('/'));
    return { root, files: shown.slice(0, MAX_FILES), partial: shown.length > MAX_FILES };
  }

  async search(root: string, text: string): Promise<OutputOf<'files.search'>> {
    const output = await this.run(root, [
      ...['grep', '--untracked', '--no-recurse-submodules', '-I', '-z', '--line-number', '--no-column', '--no-color'],
      ...[
        `--max-count=${MAX_MATCHES_IN_A_FILE}`,
        '--fixed-strings',
        ...(text === text.toLowerCase() ? ['--ignore-case'] : []),
        '-e',
        text,
      ],
    ]);
    const byFile = new Map<string, TextMatch[]>();
    let count = 0;
    for (const [, file = '', line, found = ''] of output.matchAll(MATCH)) {
      if (++count > MAX_MATCHES) break;
      byFile.set(file, [...(byFile.get(file) ?? []), { file, line: Number(line), text: excerpt(found, text) }]);
    }
    // Git reads a tracked file even where a link has taken the place of its folder.
    const served = await Promise.all(
      [...byFile].map(([file, matches]) =>
        servedFile(root, file).then(
          () => matches,
          () => [],
        ),
      ),
    );
    return {
      matches: served.flat(),
      partial: count > MAX_MATCHES || served.some(({ length }) => length >= MAX_MATCHES_IN_A_FILE),
    };
  }

  private async run(root: string, args: string[]): Promise<string> {
    const env =
      layoutOf(root)?.checkout === root ? undefined : { GIT_DIR: await this.emptyRepository(), GIT_WORK_TREE: root };
    const result: RunResult = await this.git.run(root, args, { env, timeoutMs: TIMEOUT_MS }).catch((cause: unknown) => {
      if (cause instanceof BelayError && codeOf(cause) !== 'timeout') throw cause;
      throw new BelayError(
        'too_large',
        `${root} holds too much to go through. Narrow it down, or ignore more in .gitignore.`,
        { cause },
      );
    });
    // Of the two, only grep exits 1, when it has found nothing.
    if (result.exitCode <= 1) return result.stdout;
    throw new BelayError('git_failed', `git ${args[0]} failed: ${gitsWords(result)}`);
  }

  /** With this for its repository, git takes every file of a plain folder for untracked. */
  private async emptyRepository(): Promise<string> {
    const folder = path.join(this.home.run, 'empty.git');
    this.made ??= this.git.read(this.home.run, ['init', '--quiet', '--bare', folder]).catch((error: unknown) => {
      this.made = undefined;
      throw error;
    });
    await this.made;
    return folder;
  }
}

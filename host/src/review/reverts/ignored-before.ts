import fs from 'node:fs/promises';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Blobs, entriesOf, type Comparison, type ListedChange } from '../../diffs';
import { Git, gitsWords, splitNul } from '../../git';
import { Home } from '../../home';

const isRules = (file: string) => path.basename(file) === '.gitignore';
const isNew = ({ before, oldPath }: ListedChange) => !before || oldPath !== null;

/**
 * A snapshot holds no ignored file. So once a turn has dropped a rule, a file such as `.env` is listed as that turn's
 * work, though it may have been there all along.
 */
@singleton()
export class IgnoredBefore {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Blobs) private readonly blobs: Blobs,
    @inject(Home) private readonly home: Home,
  ) {}

  /** The changes, less the arrival of each file that the earlier rules ignore. */
  async spare(checkout: string, { from, files }: Comparison): Promise<readonly ListedChange[]> {
    const arrived = files.filter(isNew).map((file) => file.path);
    if (arrived.length === 0 || !files.flatMap(entriesOf).some((entry) => isRules(entry.path))) return files;
    const ignored = await this.among(checkout, from, arrived);
    return files.flatMap((file): ListedChange | [] => {
      if (!ignored.has(file.path)) return file;
      return file.oldPath === null
        ? []
        : { ...file, path: file.oldPath, oldPath: null, status: 'deleted', after: null };
    });
  }

  /** Git reads rules only from a folder, so those of the tree are laid out in one. */
  private async among(checkout: string, tree: string, files: string[]): Promise<Set<string>> {
    const folder = await fs.mkdtemp(path.join(this.home.run, 'rules.'));
    try {
      const listing = await this.git.read(checkout, ['ls-tree', '-r', '-z', tree]);
      for (const [, id, file = ''] of listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)) {
        if (!isRules(file) || file.split('/').includes('..')) continue;
        await fs.mkdir(path.join(folder, path.dirname(file)), { recursive: true });
        await fs.writeFile(path.join(folder, file), await this.blobs.read(checkout, id));
      }
      // This command refuses literal pathspecs. After `./`, no name reads as magic.
      const args = ['--no-literal-pathspecs', `--work-tree=${folder}`, 'check-ignore', '--no-index', '-z', '--stdin'];
      const result = await this.git.run(checkout, args, { input: files.map((file) => `./${file}\0`).join('') });
      if (result.exitCode > 1) throw new BelayError('git_failed', `git check-ignore failed: ${gitsWords(result)}`);
      return new Set(splitNul(result.stdout).map((file) => file.slice('./'.length)));
    } finally {
      await fs.rm(folder, { recursive: true, force: true });
    }
  }
}

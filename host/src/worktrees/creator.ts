import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf, type WorktreeWish } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { expandHome, isWithin } from '../base';
import { Locator, Progress, WorktreeRecords } from '../checkouts';
import { Capture, Git, OWN_IDENTITY, splitNul } from '../git';
import { Home } from '../home';
import type { Layout } from '../projects';
import { Settings } from '../settings';
import { firstFree, folderNameFor } from './names';
import { seed } from './seeds';
import { StartingPoints, type StartingPoint } from './starting-point';
import { realPathOf, Worktrees } from './worktrees';

export interface Created {
  path: string;
  branch: string;
  notices: string[];
  /** Takes it all away again, for when what it was made for cannot start. */
  undo(): Promise<void>;
}

/** Made at once, since a repository of the same name shares the parent, and a failure deletes this folder. */
function claimFolder(wanted: string, known: readonly string[]): string {
  try {
    fs.mkdirSync(path.dirname(wanted), { recursive: true });
    const folder = firstFree(
      wanted,
      (each) => known.includes(each) || fs.lstatSync(each, { throwIfNoEntry: false }) !== undefined,
    );
    fs.mkdirSync(folder);
    return folder;
  } catch (cause) {
    const wayOut = 'Set worktrees.folder to a folder that you can write to.';
    throw new BelayError('invalid_input', `${wanted} cannot be made: ${messageOf(cause)}. ${wayOut}`, { cause });
  }
}

/** Makes worktrees that are ready to run, or nothing at all. */
@singleton()
export class Creator {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Capture) private readonly capture: Capture,
    @inject(StartingPoints) private readonly startingPoints: StartingPoints,
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Locator) private readonly locator: Locator,
    @inject(Progress) private readonly progress: Progress,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  create(source: Layout, wish: WorktreeWish, task?: string): Promise<Created> {
    return this.locator.exclusively(source, async () => {
      const parent = this.parentFolder(source);
      const start = await this.startingPoints.find(source, wish, task);
      const known = (await this.worktrees.linked(source)).map((each) => each.path);
      const folder = claimFolder(path.join(parent, folderNameFor(start.branch)), known);
      const ownBranch = start.fresh && { name: start.branch, at: start.commit };
      const undo = async () => {
        await this.worktrees.erase(source, folder, ownBranch);
        await fs.promises.rmdir(parent).catch(() => undefined);
      };
      try {
        await this.fill(source, folder, start, wish);
      } catch (error) {
        await undo();
        throw error;
      }
      return { path: folder, branch: start.branch, notices: start.notices, undo };
    });
  }

  private async fill(source: Layout, folder: string, start: StartingPoint, { carry }: WorktreeWish): Promise<void> {
    const { branch, commit, fresh, base } = start;
    const tracking = fresh?.tracks
      ? ['--track', '-b', branch, '--', folder, fresh.tracks]
      : ['--no-track', '-b', branch, '--', folder, commit];
    await this.progress.during(source.main, `Checking out ${branch}`, () =>
      this.worktrees.add(source, fresh ? tracking : ['--', folder, branch]),
    );
    const seeds = await this.progress.during(source.main, 'Copying files', async () => {
      if (carry) await this.carryWork(source, folder);
      return source.checkout ? seed(this.git, source.checkout, folder) : {};
    });
    await this.records.add(folder, { base, start: commit, ownBranch: fresh && branch, setupPending: true, seeds });
  }

  /** By way of a commit, so that the work also applies on a base that has moved on. The source is only read. */
  private async carryWork({ checkout, gitDir }: Layout, folder: string): Promise<void> {
    if (!checkout)
      throw new BelayError(
        'invalid_input',
        'A bare repository has no uncommitted work to carry. Start from one of its worktrees.',
      );
    const work = await this.capture.workingTree({ checkout, gitDir });
    const { exitCode } = await this.git.run(
      folder,
      ['-c', 'rerere.enabled=false', 'cherry-pick', '--no-commit', work],
      { env: OWN_IDENTITY },
    );
    if (exitCode !== 0) {
      const files = splitNul(await this.git.read(folder, ['diff', '--name-only', '-z', '--diff-filter=U']));
      throw new BelayError(
        'conflict',
        `The uncommitted work does not apply on this base: ${files.join(', ')}. Choose another base, or carry nothing.`,
      );
    }
    await this.git.read(folder, ['reset', '--quiet']);
  }

  /** Outside the repository, where its tools would find it, and outside the home, which a sandbox hides. */
  private parentFolder({ main, checkout }: Layout): string {
    const root = realPathOf(expandHome(this.settings.get('worktrees.folder', { project: main })));
    const parent = path.join(root, folderNameFor(path.basename(main).replace(/\.git$/, '')));
    const around = [main, checkout, realPathOf(this.home.root)].find((folder) => folder && isWithin(folder, parent));
    if (!around) return parent;
    throw new BelayError(
      'invalid_input',
      `Worktrees would go in ${parent}, inside ${around}. Set worktrees.folder to a folder outside it.`,
    );
  }
}

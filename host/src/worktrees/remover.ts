import { BelayError, type OutputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator, Progress, WorktreeRecords, type CheckoutLayout } from '../checkouts';
import type { ListedWorktree } from '../git';
import { layoutOf, Projects, type Layout } from '../projects';
import { ScriptLaunches } from '../scripts';
import { Closer } from '../sessions';
import { Attic } from './attic';
import { UnsavedWork } from './unsaved-work';
import { Worktrees } from './worktrees';

type Removal = OutputOf<'worktrees.remove'>;

/** Removes worktrees, always so that they can be restored. */
@singleton()
export class Remover {
  constructor(
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(UnsavedWork) private readonly unsaved: UnsavedWork,
    @inject(Attic) private readonly attic: Attic,
    @inject(ScriptLaunches) private readonly scripts: ScriptLaunches,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Locator) private readonly locator: Locator,
    @inject(Closer) private readonly closer: Closer,
    @inject(Projects) private readonly projects: Projects,
    @inject(Progress) private readonly progress: Progress,
  ) {}

  runningIn(folder: string): string[] {
    return this.locator.runningUnder(folder).map(({ name }) => name);
  }

  /** A shell that has only gone into the folder belongs to another checkout, and is not this one's to close. */
  async parkSessionsIn(folder: string): Promise<void> {
    const own = this.locator.sessionsIn(folder).filter(({ checkout }) => checkout === folder);
    await Promise.all(own.map(({ id }) => this.closer.close(id, 'user')));
  }

  /** Parks a worktree's sessions and removes it, whatever it holds. */
  discard(layout: CheckoutLayout): Promise<Removal> {
    return this.locator.exclusively(layout, async () => {
      const { path: folder } = await this.worktrees.find(layout, layout.checkout);
      await this.parkSessionsIn(folder);
      // An agent may have committed up to its last instant.
      return this.remove(layout, await this.worktrees.find(layout, folder), { force: true });
    });
  }

  /** Its caller holds the repository's lock. */
  async remove(repository: Layout, worktree: ListedWorktree, { force }: { force: boolean }): Promise<Removal> {
    const { path: folder, branch, head, locked } = worktree;
    const refuse = (code: BelayError['code'], why: string) =>
      new BelayError(code, `${branch ?? folder} is not removed. ${why}`);
    const checkIdle = () => {
      const running = this.runningIn(folder).map((name) => `"${name}"`);
      if (running.length > 0)
        throw refuse('wrong_state', `Sessions run there: ${running.join(', ')}. Close them, or leave the folder.`);
    };
    checkIdle();
    if (locked && !force)
      throw refuse('wrong_state', 'It is locked. Unlock it with `git worktree unlock`, or use --force.');
    const contents = await this.unsaved.in(repository, worktree);
    if (contents.work.length > 0 && !force) {
      throw refuse(
        'unsaved_work',
        `It holds ${contents.work.join('; ')}. --force saves all that first, for \`belay worktree restore\`.`,
      );
    }
    const layout = layoutOf(folder);
    const intact =
      layout?.checkout === folder && layout.commonDir === repository.commonDir
        ? { ...layout, checkout: folder }
        : undefined;
    const obstacle = intact && this.scripts.teardownObstacle(intact);
    if (obstacle && !force) throw refuse('unapproved', `${obstacle} --force goes on without it.`);

    return this.progress.during(repository.main, `Removing ${branch ?? folder}`, async () => {
      // Saved before the teardown, which may well delete files.
      const { saved, notices } = await this.attic.save(repository, worktree, contents);
      const problem = intact && (await this.scripts.teardown(intact));
      // A session may have been opened there meanwhile.
      checkIdle();
      if (problem && !force) {
        await this.attic.forget(saved);
        throw refuse('wrong_state', `${problem} --force goes on regardless.`);
      }

      const ownBranch =
        branch && head && this.records.find(folder)?.ownBranch === branch ? { name: branch, at: head } : undefined;
      await this.worktrees.erase(repository, folder, ownBranch);
      if (this.projects.list().some((project) => project.path === folder)) this.projects.setOpen(folder, false);
      await this.attic.forgetExpired();
      return { removed: saved, notices: problem ? [...notices, problem] : notices };
    });
  }
}

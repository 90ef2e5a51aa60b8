import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf, type Footprint } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator, WorktreeRecords } from '../../checkouts';
import { Git, type ListedWorktree } from '../../git';
import { Home } from '../../home';
import { Integrations } from '../../integrations';
import { layoutOf, Projects, type Layout } from '../../projects';
import { Closer, hasProcess, isInMidTurn, Sessions } from '../../sessions';
import { AtticTable, Remover, UnsavedWork, Worktrees } from '../../worktrees';

const REMOVED_REFS = 'refs/belay/removed/';

type Judged = Footprint['worktrees'][number];

/** Finds and removes what Belay has made outside its home. */
@singleton()
export class Footprints {
  constructor(
    @inject(Projects) private readonly projects: Projects,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Closer) private readonly closer: Closer,
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(UnsavedWork) private readonly unsaved: UnsavedWork,
    @inject(Remover) private readonly remover: Remover,
    @inject(AtticTable) private readonly attic: AtticTable,
    @inject(Locator) private readonly locator: Locator,
    @inject(Integrations) private readonly integrations: Integrations,
    @inject(Git) private readonly git: Git,
    @inject(Home) private readonly home: Home,
  ) {}

  async survey(): Promise<Footprint> {
    const footprint: Footprint = {
      sessions: this.running().map(({ name }) => name),
      worktrees: [],
      saved: [],
      refs: [],
      integrations: this.integrated().map(({ provider, files }) => ({
        provider,
        files: files.map(({ path }) => path),
      })),
    };
    for (const repository of this.repositories()) {
      for (const worktree of await this.madeIn(repository))
        footprint.worktrees.push(await this.judge(repository, worktree));
      const saved = this.attic.of(repository.commonDir).filter(({ work }) => work.length > 0);
      footprint.saved.push(...saved.map(({ path }) => path));
      const { length: count } = await this.refsIn(repository);
      if (count > 0) footprint.refs.push({ repository: repository.main, count });
    }
    return footprint;
  }

  /** Resolves with what it found once the agents had ended, and with why each worktree that is left stays. */
  async clear({ force }: { force: boolean }): Promise<Footprint> {
    const running = this.running();
    const working = running.filter(isInMidTurn).map(({ name }) => `"${name}"`);
    if (working.length > 0 && !force)
      throw new BelayError('wrong_state', `Still in mid-turn: ${working.join(', ')}. Wait, or add --force.`);
    await Promise.all(running.map(({ id }) => this.closer.close(id, 'user')));

    const footprint = await this.survey();
    for (const { provider, digest } of this.integrated()) this.integrations.commit(provider, [], digest);
    for (const repository of this.repositories()) {
      await this.locator.exclusively(repository, async () => {
        for (const worktree of await this.madeIn(repository)) {
          const judged = footprint.worktrees.find(({ path }) => path === worktree.path);
          if (judged?.keptFor.length === 0) judged.keptFor = await this.remove(repository, worktree);
        }
        const input = (await this.refsIn(repository)).map((ref) => `delete ${ref}\n`).join('');
        await this.git.read(repository.main, ['update-ref', '--stdin'], { input });
      });
    }
    return { ...footprint, sessions: running.map(({ name }) => name) };
  }

  private running() {
    return this.sessions.all().filter(hasProcess);
  }

  private integrated() {
    const folder = path.dirname(this.home.integration(''));
    const records = (fs.existsSync(folder) ? fs.readdirSync(folder) : []).filter((name) => name.endsWith('.json'));
    return records.map((name) => this.integrations.preview(path.basename(name, '.json'), []));
  }

  private repositories(): Layout[] {
    const folders = [
      ...this.projects.list().map(({ path }) => path),
      ...this.sessions.all().map(({ cwd }) => cwd),
      ...this.records.paths(),
    ];
    const layouts = folders.flatMap((folder) => (fs.existsSync(folder) && layoutOf(folder)) || []);
    // By its main checkout, which outlasts the worktree that it was found through.
    const mains = new Set(layouts.map(({ main }) => main));
    return [...mains].flatMap((main) => layoutOf(main) ?? []);
  }

  /** One that was made elsewhere has no start on record. */
  private async madeIn(repository: Layout): Promise<ListedWorktree[]> {
    return (await this.worktrees.linked(repository)).filter(({ path }) => this.records.find(path)?.start);
  }

  private async judge(repository: Layout, worktree: ListedWorktree): Promise<Judged> {
    const { work, ignored } = await this.unsaved
      .in(repository, worktree)
      .catch((error: unknown) => ({ work: [`what could not be read (${messageOf(error)})`], ignored: [] }));
    return { path: worktree.path, keptFor: worktree.locked ? [...work, 'a lock'] : work, ignored };
  }

  /** Resolves with why it stays, if it does. */
  private async remove(repository: Layout, worktree: ListedWorktree): Promise<string[]> {
    try {
      await this.remover.remove(repository, worktree, { force: false });
    } catch (error) {
      return [messageOf(error)];
    }
    // The project's folder of worktrees goes with the last of them.
    await fs.promises.rmdir(path.dirname(worktree.path)).catch(() => undefined);
    return [];
  }

  /** Another home may use the same repository, and its removed worktrees exist nowhere else. */
  private async refsIn({ main, commonDir }: Layout): Promise<string[]> {
    const own = this.attic.of(commonDir).map(({ id }) => REMOVED_REFS + id);
    const refs = (await this.git.read(main, ['for-each-ref', '--format=%(refname)', 'refs/belay/'])).split('\n');
    return refs.filter((ref) => ref && (!ref.startsWith(REMOVED_REFS) || own.includes(ref)));
  }
}

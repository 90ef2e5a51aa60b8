import { messageOf, type OutputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator, Progress, shortRef } from '../checkouts';
import { Git } from '../git';
import type { Handlers } from '../operations';
import type { Layout } from '../projects';
import { checkMayOpen, toSession } from '../sessions';
import { AtticTable } from './attic-table';
import { Creator } from './creator';
import { Remover } from './remover';
import { Restorer } from './restorer';
import { SessionOpener } from './session-opener';
import { UnsavedWork } from './unsaved-work';
import { Worktrees } from './worktrees';

@singleton()
export class WorktreeOperations {
  constructor(
    @inject(Worktrees) private readonly worktrees: Worktrees,
    @inject(Creator) private readonly creator: Creator,
    @inject(Remover) private readonly remover: Remover,
    @inject(Restorer) private readonly restorer: Restorer,
    @inject(UnsavedWork) private readonly unsaved: UnsavedWork,
    @inject(AtticTable) private readonly attic: AtticTable,
    @inject(Locator) private readonly locator: Locator,
    @inject(Progress) private readonly progress: Progress,
    @inject(SessionOpener) private readonly opener: SessionOpener,
    @inject(Git) private readonly git: Git,
  ) {}

  readonly handlers = {
    /** Here rather than with the sessions, since a session may bring a worktree with it. */
    'sessions.open': async (input, { caller }) =>
      toSession(await this.opener.open(input, { openedBy: checkMayOpen(caller, input) })),

    'worktrees.list': ({ project }) => this.list(this.locator.repository(project)),

    'worktrees.branches': async ({ project }) => {
      const { checkout, main } = this.locator.repository(project);
      const args = ['for-each-ref', '--sort=-committerdate', '--format=%(refname)', 'refs/heads', 'refs/remotes'];
      const refs = (await this.git.read(main, args)).split('\n').filter((ref) => !ref.endsWith('/HEAD'));
      const under = (prefix: string) => refs.filter((ref) => ref.startsWith(prefix)).map(shortRef);
      return {
        bare: !checkout,
        current: await this.git.branchOf(checkout ?? main),
        local: under('refs/heads/'),
        remote: under('refs/remotes/'),
      };
    },

    'worktrees.create': async ({ project, ...wish }) => {
      const created = await this.creator.create(this.locator.repository(project), wish);
      return { worktree: await this.worktrees.describe(created), notices: created.notices };
    },

    'worktrees.progress': ({ project }) => ({
      text: this.progress.all()[this.locator.repository(project).main] ?? null,
    }),

    'worktrees.previewRemoval': async ({ project, worktree: reference }) => {
      const repository = this.locator.repository(project);
      const worktree = await this.worktrees.find(repository, reference);
      return {
        work: (await this.unsaved.in(repository, worktree)).work,
        running: this.remover.runningIn(worktree.path),
      };
    },

    'worktrees.remove': ({ project, worktree, force }) => {
      const repository = this.locator.repository(project);
      return this.locator.exclusively(repository, async () =>
        this.remover.remove(repository, await this.worktrees.find(repository, worktree), { force }),
      );
    },

    'worktrees.discard': (where) => this.remover.discard(this.locator.checkout(where)),

    'worktrees.cleanUp': ({ project }) => {
      const repository = this.locator.repository(project);
      return this.locator.exclusively(repository, () => this.cleanUp(repository));
    },

    'worktrees.removed': ({ project }) => this.attic.of(this.locator.repository(project).commonDir),

    'worktrees.restore': async ({ project, worktree }) => {
      const repository = this.locator.repository(project);
      const restored = await this.locator.exclusively(repository, () => this.restorer.restore(repository, worktree));
      return { worktree: await this.worktrees.describe(restored), notices: restored.notices };
    },
  } satisfies Handlers;

  private async list(repository: Layout): Promise<OutputOf<'worktrees.list'>> {
    return Promise.all((await this.worktrees.linked(repository)).map((each) => this.worktrees.describe(each)));
  }

  private async cleanUp(repository: Layout): Promise<OutputOf<'worktrees.cleanUp'>> {
    const outcome: OutputOf<'worktrees.cleanUp'> = { removed: [], notices: [] };
    for (const { path: folder } of (await this.list(repository)).filter(({ merged }) => merged)) {
      try {
        const { removed, notices } = await this.remover.remove(
          repository,
          await this.worktrees.find(repository, folder),
          { force: false },
        );
        outcome.removed.push(removed);
        outcome.notices.push(...notices);
      } catch (error) {
        outcome.notices.push(messageOf(error));
      }
    }
    return outcome;
  }
}

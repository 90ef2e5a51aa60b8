import { messageOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { realFolder } from '../base';
import { UserEnvironment } from '../environment';
import { Git } from '../git';
import { LOG, type Log } from '../log';
import type { Handlers } from '../operations';
import { layoutOf, Projects } from '../projects';
import { ConfinedFolders } from './confined-folders';
import { DisarmedGit } from './disarmed-git';
import { gitAccessIn } from './enclosures';
import { Grants } from './grants';
import { KeptLinks } from './kept-links';
import { probe } from './probe';
import { SessionConfiner } from './session-confiner';
import { SubmoduleGuards } from './submodule-guards';

@singleton()
export class SandboxFeature {
  constructor(
    @inject(SessionConfiner) private readonly confiner: SessionConfiner,
    @inject(ConfinedFolders) private readonly folders: ConfinedFolders,
    @inject(KeptLinks) private readonly keptLinks: KeptLinks,
    @inject(SubmoduleGuards) private readonly submoduleGuards: SubmoduleGuards,
    @inject(DisarmedGit) disarmedGit: DisarmedGit,
    @inject(Grants) private readonly grants: Grants,
    @inject(Projects) private readonly projects: Projects,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Git) git: Git,
    @inject(LOG) private readonly log: Log,
  ) {
    // Not in `start`, since other features run git in theirs.
    disarmedGit.install();
    git.detour = disarmedGit.detour;
  }

  readonly handlers = {
    'sandbox.preview': async ({ cwd, provider, worktree }) => {
      const folder = realFolder(cwd);
      const project = this.projects.rootOf(folder);
      const git = worktree ? 'commits' : gitAccessIn(layoutOf(folder));
      const env = await this.environment.latest();
      const [problem, grants] = await Promise.all([
        probe(env).then(() => null, messageOf),
        this.grants.describe(project, env),
      ]);
      return {
        ...{ problem, git, grants },
        bySetting: provider !== undefined && this.confiner.isConfinedBySetting(provider, project, git === 'commits'),
        wasConfined: !worktree && this.folders.around(folder).length > 0,
      };
    },
  } satisfies Handlers;

  start(): void {
    this.keptLinks.start();
    this.submoduleGuards.start();
    this.folders.sweep().catch((err: unknown) => this.log.warn({ err }, 'a private home could not be deleted'));
  }
}

import { inject, singleton } from 'tsyringe';
import { Accounts, keyOf, type ProviderAccount } from '../accounts';
import { Git, listWorktrees } from '../git';
import { layoutOf, Projects } from '../projects';
import { Sessions } from '../sessions';
import { AtticTable } from '../worktrees';
import type { Scope } from './orders';
import { Transcripts } from './transcripts';

/** Works out which stores the history reads, and which of their conversations belong in it. */
@singleton()
export class HistoryScope {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(Projects) private readonly projects: Projects,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(AtticTable) private readonly attic: AtticTable,
    @inject(Git) private readonly git: Git,
  ) {}

  /** Every login, and once more each whose environment some session's project or preset changes. */
  async logins(): Promise<ProviderAccount[]> {
    const kinds = new Map(
      this.sessions.all().map((record) => {
        const { provider, project, options } = record;
        return [JSON.stringify([provider, project, options.profile, options.preset]), record];
      }),
    );
    const ofSessions = await Promise.allSettled(
      [...kinds.values()].map((record) => this.transcripts.accountOf(record)),
    );
    const all = [...(await this.accounts.all()), ...ofSessions.flatMap((each) => ('value' in each ? each.value : []))];
    const distinct = new Map(all.map((account) => [keyOf(account) + JSON.stringify(account.env), account]));
    return [...distinct.values()].filter(({ provider }) => this.transcripts.canRead(provider));
  }

  async scope(): Promise<Scope> {
    const records = this.sessions.all();
    const ofProjects = await Promise.all(
      this.projects.list().map(async ({ path: project }) => {
        return [project, ...(await this.worktreesOf(project))].map((folder) => ({ folder, project }));
      }),
    );
    return {
      folders: [...ofProjects.flat(), ...records.map(({ cwd, project }) => ({ folder: cwd, project }))],
      held: records.flatMap(({ provider, conversationId, cwd, project }) =>
        conversationId ? { provider, conversationId, cwd, project } : [],
      ),
    };
  }

  /** Also those that were removed. */
  private async worktreesOf(project: string): Promise<string[]> {
    const layout = layoutOf(project);
    if (layout?.main !== project) return [];
    const present = await listWorktrees(this.git, project).catch(() => []);
    return [...present, ...this.attic.of(layout.commonDir)].map(({ path }) => path);
  }
}

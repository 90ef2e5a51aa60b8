import fs from 'node:fs';
import { BelayError, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { realFolder, refusalToSession, shortId } from '../base';
import { UserEnvironment } from '../environment';
import { Git } from '../git';
import { Home } from '../home';
import { Kernel } from '../kernel';
import { layoutOf, Projects } from '../projects';
import { isAgent, Providers } from '../providers';
import { Settings } from '../settings';
import { newTracker } from '../state';
import { Closer } from './closer';
import { LaunchAccounts } from './launch-accounts';
import { RunStarter, type RunOrder } from './run-starter';
import { hasProcess, type Card, type SessionOptions, type SessionRecord } from './session-record';
import { Sessions } from './sessions';

export interface Continuation
  extends
    Pick<Card, 'cwd' | 'project' | 'provider' | 'options' | 'memory' | 'facets'>,
    Pick<RunOrder, 'size' | 'notices'> {
  /** For a caller that puts files in the session's folder first. */
  id?: string;
  name?: string;
  wishes: Pick<RunOrder['wishes'], 'prompt' | 'resume' | 'fork' | 'anew'>;
}

/** Where a new session comes from, and what happened on the way to it. */
export interface Origin {
  openedBy: string | null;
  /** For a caller that must find the session again after a crash. */
  id?: string;
  facets?: Card['facets'];
  script?: SessionOptions['script'];
  notices?: readonly string[];
}

/** Decides what a new, forked or resumed session runs. A start that fails leaves things as they were. */
@singleton()
export class Launcher {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(RunStarter) private readonly starter: RunStarter,
    @inject(LaunchAccounts) private readonly accounts: LaunchAccounts,
    @inject(Closer) private readonly closer: Closer,
    @inject(Providers) private readonly providers: Providers,
    @inject(Projects) private readonly projects: Projects,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Settings) private readonly settings: Settings,
    @inject(Git) private readonly git: Git,
    @inject(Home) private readonly home: Home,
  ) {}

  async open(
    input: Omit<ParsedInputOf<'sessions.open'>, 'worktree'>,
    { openedBy, id, facets, script, notices }: Origin,
  ): Promise<SessionRecord> {
    const cwd = realFolder(input.cwd);
    const project = this.projects.rootOf(cwd);
    const preset = this.presetNamed(input.preset);
    if (preset && input.provider && input.provider !== preset.provider) {
      throw new BelayError(
        'invalid_input',
        `The preset "${input.preset}" is for ${preset.provider}. Leave out the provider.`,
      );
    }
    const user = await this.surroundings();
    const chosen = input.provider ?? preset?.provider;
    const provider = chosen ? this.providers.get(chosen) : this.providers.default({ ...user, project });
    if (openedBy && !isAgent(provider)) throw refusalToSession('open a shell');

    const { name, prompt, size, sandbox, args = [] } = input;
    const {
      model = preset?.model,
      effort = preset?.effort,
      mode = preset?.mode,
      skipPermissions = preset?.skipPermissions,
    } = input;
    const opener = openedBy ? this.sessions.find(openedBy) : undefined;
    const profile = this.accounts.choose({ provider: provider.plugin.id, project, asked: input.profile, opener });
    const options = { model, effort, mode, skipPermissions, args, preset: input.preset, profile, script };
    const start = { id, cwd, project, openedBy, options, facets, memory: {} };
    return this.create(start, name, { provider, preset, user, size, notices, sandbox, wishes: { ...options, prompt } });
  }

  /** Starts a new card in a conversation that exists, or in a copy of one. */
  async continueFrom({ provider, name, wishes, size, notices, ...start }: Continuation): Promise<SessionRecord> {
    const profile = this.accounts.inherit({ ...start, provider }, (wishes.resume ?? wishes.fork) !== undefined);
    const options = { ...start.options, profile };
    const user = await this.surroundings();
    return this.create({ ...start, options, cwd: realFolder(start.cwd), openedBy: null }, name, {
      ...{ provider: this.providers.get(provider), preset: this.presetNamed(options.preset), user, size, notices },
      wishes: { ...options, ...wishes },
    });
  }

  resume(
    id: string,
    {
      shell,
      fresh,
      size,
      sandbox,
      notices = [],
    }: Omit<ParsedInputOf<'sessions.resume'>, 'session'> & Pick<RunOrder, 'notices'>,
  ): Promise<SessionRecord> {
    return this.sessions.exclusively(id, async (record) => {
      if (hasProcess(record))
        throw new BelayError('wrong_state', `"${record.name}" is running. \`belay focus ${id}\` shows it.`);
      realFolder(record.cwd);
      await this.closer.endSurvivor(record);
      const user = await this.surroundings();
      if (shell)
        return this.starter.start(record, {
          provider: this.providers.shell(),
          wishes: { args: [] },
          user,
          size,
          sandbox,
        });

      const provider = this.providers.get(record.provider);
      const conversationId = fresh ? null : record.conversationId;
      const forgets = !fresh && !conversationId && isAgent(provider) && record.tracker.turns > 0;
      return this.starter.start(
        { ...record, conversationId, memory: fresh ? {} : record.memory },
        {
          ...{ provider, user, size, sandbox, preset: this.presetNamed(record.options.preset) },
          wishes: { ...record.options, resume: conversationId ?? undefined },
          notices: forgets
            ? [`${provider.plugin.name} named no conversation to resume, so this is a new one.`]
            : notices,
        },
      );
    });
  }

  private async create(
    start: Pick<Card, 'cwd' | 'project' | 'openedBy' | 'options' | 'memory' | 'facets'> & Pick<Origin, 'id'>,
    name: string | undefined,
    order: RunOrder,
  ): Promise<SessionRecord> {
    const { plugin } = order.provider;
    const checkout = layoutOf(start.cwd)?.checkout ?? null;
    const card: Card = {
      ...start,
      id: start.id ?? shortId(),
      name: name ?? plugin.name,
      nameSource: name ? 'user' : 'default',
      provider: plugin.id,
      checkout,
      // A session starts without git too.
      branch: checkout && (await this.git.branchOf(checkout).catch(() => null)),
      createdAt: Date.now(),
      conversationId: order.wishes.resume ?? null,
      tracker: newTracker(Date.now(), false),
      readTurns: 0,
      journal: [],
      queue: [],
      filesTouched: [],
      sharesConversationWith: [],
    };
    try {
      return await this.starter.start(card, order);
    } catch (error) {
      this.sessions.remove(card.id);
      fs.rmSync(this.home.session(card.id), { recursive: true, force: true });
      throw error;
    }
  }

  /** The plugins and the user's environment, both as they are now. */
  private async surroundings(): Promise<RunOrder['user']> {
    await this.kernel.refresh();
    return this.environment.read();
  }

  private presetNamed(name: string | undefined): RunOrder['preset'] {
    return name === undefined ? undefined : this.settings.preset(name);
  }
}

import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { BelayError, type ParsedInputOf, type TerminalSize } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Tokens } from '../access';
import { realFolder } from '../base';
import { UserEnvironment } from '../environment';
import { currentBranch } from '../git';
import { Home } from '../home';
import { KeeperLink } from '../keeper';
import { Kernel } from '../kernel';
import { Projects } from '../projects';
import { isAgent, Providers } from '../providers';
import { Spool } from '../reports';
import { Settings } from '../settings';
import { newTracker } from '../state';
import { applyFindings } from './apply-findings';
import { LaunchPlanner, type LaunchOrder } from './launch-planner';
import { hasProcess, type SessionRecord } from './session-record';
import { SessionTable } from './session-table';
import { Sessions } from './sessions';
import { Supervisor } from './supervisor';

/** For a session that no window has sized yet. */
const DEFAULT_SIZE: TerminalSize = { cols: 120, rows: 36 };

const newId = () => randomBytes(4).toString('hex');

type Card = Omit<SessionRecord, 'run'>;

/** Starts sessions, new and resumed. A start that fails leaves things as they were. */
@singleton()
export class Launcher {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(SessionTable) private readonly table: SessionTable,
    @inject(LaunchPlanner) private readonly planner: LaunchPlanner,
    @inject(Supervisor) private readonly supervisor: Supervisor,
    @inject(Providers) private readonly providers: Providers,
    @inject(Projects) private readonly projects: Projects,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  async open(input: ParsedInputOf<'sessions.open'>, openedBy: string | null): Promise<SessionRecord> {
    const { name, prompt, size, model, effort, mode, skipPermissions, args = [] } = input;
    const cwd = realFolder(input.cwd);
    const project = this.projects.rootOf(cwd);
    await this.kernel.refresh();
    const [user, branch] = await Promise.all([this.environment.read(), currentBranch(cwd)]);
    const provider = input.provider ? this.providers.get(input.provider) : this.providers.default({ ...user, project });
    if (openedBy && !isAgent(provider)) {
      throw new BelayError(
        'forbidden',
        "A session's token cannot open a shell. A person in a shell card can add --owner.",
      );
    }

    const options = { model, effort, mode, skipPermissions, args };
    const card: Card = {
      ...{ id: newId(), provider: provider.plugin.id, project, cwd, branch, openedBy, options, createdAt: Date.now() },
      ...{ name: name ?? provider.plugin.name, nameSource: name ? 'user' : 'default' },
      ...{ conversationId: null, memory: {}, tracker: newTracker(Date.now(), false), readTurns: 0, journal: [] },
    };
    try {
      return await this.start(card, { provider, wishes: { ...options, prompt }, user }, { size });
    } catch (error) {
      this.sessions.remove(card.id);
      fs.rmSync(this.home.session(card.id), { recursive: true, force: true });
      throw error;
    }
  }

  resume(
    id: string,
    { shell, fresh, size }: Omit<ParsedInputOf<'sessions.resume'>, 'session'>,
  ): Promise<SessionRecord> {
    return this.sessions.exclusively(id, async (record) => {
      if (hasProcess(record)) {
        throw new BelayError('wrong_state', `"${record.name}" is running. \`belay focus ${id}\` shows it.`);
      }
      realFolder(record.cwd);
      await this.kernel.refresh();
      const provider = shell ? this.providers.shell() : this.providers.get(record.provider);
      const card = fresh && !shell ? { ...record, conversationId: null } : record;
      const wishes: LaunchOrder['wishes'] = shell
        ? { args: [] }
        : { ...record.options, resume: card.conversationId ?? undefined };
      const forgets = !shell && !fresh && !wishes.resume && isAgent(provider) && record.tracker.turns > 0;
      const notice = forgets
        ? `${provider.plugin.name} named no conversation to resume, so this is a new one.`
        : undefined;
      try {
        return await this.start(card, { provider, wishes, user: await this.environment.read() }, { size, notice });
      } catch (error) {
        this.sessions.put(record);
        throw error;
      }
    });
  }

  private async start(
    card: Card,
    order: Omit<LaunchOrder, 'session'>,
    { size = DEFAULT_SIZE, notice }: { size?: TerminalSize; notice?: string },
  ): Promise<SessionRecord> {
    const { id, cwd } = card;
    const { file, args, env, conversationId, memory } = await this.planner.plan({ ...order, session: card });
    const terminal = `${id}.${newId()}`;
    const record: SessionRecord = {
      ...card,
      name: card.nameSource === 'default' ? this.unusedName(card) : card.name,
      conversationId: conversationId ?? card.conversationId,
      memory,
      run: {
        ...{ terminal, provider: order.provider.plugin.id, pid: null, exitCode: null, parkedBy: null },
        ...{
          notices: [order.user.problem, notice].filter((each) => each !== undefined),
          statusSeq: 0,
          takenReports: [],
        },
      },
    };
    const readsScreen = order.provider.rungs.readiness?.read !== undefined;
    new Spool(this.home.session(id)).reset();
    this.projects.setOpen(card.project, true);
    // Stored before the process exists, so that a host that dies now leaves no agent without a card.
    this.sessions.put(applyFindings(record, [{ source: 'process', event: 'started', readsScreen, at: Date.now() }]));
    try {
      const { pid } = await this.keeper.request('spawn', {
        ...{ terminal, file, args, cwd, size, scrollback: this.settings.get('terminal.scrollback') },
        env: { ...env, BELAY_TOKEN: this.tokens.issueForSession(id) },
      });
      this.table.setLastScreen(id, undefined);
      await this.supervisor.supervise(id, pid);
    } catch (error) {
      this.supervisor.endRun(id, { parkedBy: 'shutdown' });
      throw error;
    }
    return this.sessions.get(id);
  }

  /** A default name gets a number where another card has it, so that it can be used in commands. */
  private unusedName({ id, name }: Card): string {
    const taken = new Set(this.sessions.all().flatMap((other) => (other.id === id ? [] : other.name)));
    let unused = name;
    for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
    return unused;
  }
}

import { BelayError, type TerminalSize } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Tokens } from '../access';
import { shortId } from '../base';
import { Home } from '../home';
import { KeeperLink } from '../keeper';
import { Projects } from '../projects';
import { isAgent } from '../providers';
import { Spool } from '../reports';
import { Settings } from '../settings';
import { applyFindings } from './apply-findings';
import { CONFINER, type Command, type ConfinedCommand, type Confiner } from './confiner';
import { LaunchPlanner, type LaunchOrder, type LaunchPlan } from './launch-planner';
import { CHECKOUT_PREPARER, type CheckoutPreparer, type Preparation } from './prelude';
import { queuedPrompt } from './prompt-queue';
import type { Card, SessionRecord } from './session-record';
import { SessionTable } from './session-table';
import { Sessions } from './sessions';
import { Supervisor } from './supervisor';
import { WorkerRules } from './worker-rules';

/** For a session that no window has sized yet. */
const DEFAULT_SIZE: TerminalSize = { cols: 120, rows: 36 };

export interface RunOrder extends Omit<LaunchOrder, 'session' | 'preparation'> {
  size?: TerminalSize;
  notices?: readonly string[];
  /** Whether this very request asks for confinement, or against it. */
  sandbox?: boolean;
}

function commandOf({ file, args, env }: LaunchPlan, { prelude }: Preparation): Command {
  return prelude ? { file: prelude[0], args: [...prelude.slice(1), file, ...args], env } : { file, args, env };
}

/** Gives a card a process: plans the launch, stores the run, and has the keeper start it. */
@singleton()
export class RunStarter {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(SessionTable) private readonly table: SessionTable,
    @inject(LaunchPlanner) private readonly planner: LaunchPlanner,
    @inject(CHECKOUT_PREPARER) private readonly preparer: CheckoutPreparer,
    @inject(CONFINER) private readonly confiner: Confiner,
    @inject(WorkerRules) private readonly rules: WorkerRules,
    @inject(Supervisor) private readonly supervisor: Supervisor,
    @inject(Projects) private readonly projects: Projects,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  async start(wanted: Card, { size: wantedSize, notices = [], sandbox, ...order }: RunOrder): Promise<SessionRecord> {
    const decision = this.confiner.decide(wanted, { asked: sandbox, isAgent: isAgent(order.provider) });
    const planned = { ...wanted, options: { ...wanted.options, sandbox: decision.sandbox } };
    const { id, cwd } = planned;
    const preparation = await this.preparer.prepare(planned);
    const plan = await this.planner.plan({ ...order, session: planned, preparation });
    const bare = commandOf(plan, preparation);
    const { request, ownVariables } = plan;
    const command: ConfinedCommand = decision.sandbox
      ? await this.confiner.wrap({ ...bare, card: planned, order, request, ownVariables })
      : { ...bare, notices: decision.notices, facets: {} };
    if (this.sessions.quitting) throw new BelayError('wrong_state', 'Belay is quitting. Try again once it has.');
    // Planning takes time, in which a card that exists may have been renamed or given a prompt.
    const card = this.sessions.find(id) ?? planned;
    if (card === planned) this.rules.checkOpening(planned, plan.skipsPermissions);
    const size = wantedSize ?? this.table.lastScreen(id)?.size ?? DEFAULT_SIZE;
    const terminal = `${id}.${shortId()}`;
    const isAnew = planned.conversationId !== card.conversationId;
    const { name, nameSource } =
      isAnew && card.nameSource !== 'user'
        ? ({ name: order.provider.plugin.name, nameSource: 'default' } as const)
        : card;
    const record: SessionRecord = {
      ...card,
      name: nameSource === 'default' ? this.sessions.unusedName(id, name) : name,
      nameSource,
      options: { ...card.options, sandbox: decision.sandbox },
      facets: { ...card.facets, ...command.facets },
      conversationId: plan.conversationId ?? planned.conversationId,
      memory: plan.memory,
      readings: isAnew ? undefined : card.readings,
      queue: plan.promptToType ? [...card.queue, queuedPrompt(plan.promptToType)] : card.queue,
      run: {
        terminal,
        provider: order.provider.plugin.id,
        pid: null,
        exitCode: null,
        parkedBy: null,
        notices: [order.user.problem ?? [], notices, preparation.notices, plan.notices, command.notices].flat(),
        skipsPermissions: plan.skipsPermissions,
        prelude: preparation.prelude && 'starting',
        statusSeq: 0,
        takenReports: [],
      },
    };
    const { file, args } = command;
    const readsScreen = order.provider.rungs.readiness?.read !== undefined;
    const withPrompt = order.wishes.prompt !== undefined && !plan.promptToType;
    new Spool(this.home.session(id)).reset();
    this.projects.setOpen(card.project, true);
    // Stored before the process exists, so that a host that dies now leaves no agent without a card.
    this.sessions.put(
      applyFindings(record, [{ source: 'process', event: 'started', readsScreen, withPrompt, at: Date.now() }]),
    );
    try {
      const env = { ...command.env, BELAY_TOKEN: this.tokens.issueForSession(id) };
      const scrollback = this.settings.get('terminal.scrollback');
      const { pid } = await this.keeper.request('spawn', { terminal, file, args, cwd, env, size, scrollback });
      this.table.setLastScreen(id, undefined);
      await this.supervisor.supervise(id, pid);
    } catch (error) {
      this.supervisor.endRun(id, { parkedBy: 'shutdown' });
      throw error;
    }
    if (!decision.sandbox && sandbox === false && isAgent(order.provider)) this.confiner.release(planned);
    return this.sessions.get(id);
  }
}

import { BelayError, type Report } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Tokens } from '../access';
import { PROBE_PREFIX } from '../environment';
import { Home } from '../home';
import { KeeperLink, type Exit } from '../keeper';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { applyFindings } from './apply-findings';
import { Interpreter } from './interpreter';
import { RunObserver } from './run-observer';
import { hasProcess, type Run, type SessionRecord } from './session-record';
import { SessionTable } from './session-table';
import { Sessions } from './sessions';

/** The history that an ended session keeps. */
const LAST_SCREEN_HISTORY = 2000;

/** Keeps the sessions in step with the keeper's terminals, from a run's start to its end. */
@singleton()
export class Supervisor {
  /** By terminal. */
  private readonly observers = new Map<string, RunObserver>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(SessionTable) private readonly table: SessionTable,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  /** Adopts the agents that outlived the last host, and parks the sessions whose terminals did not. */
  async start(): Promise<void> {
    this.keeper.onObserved((observation) => this.observers.get(observation.terminal)?.observe(observation));
    this.keeper.onLost(() => this.recover());
    this.kernel.onChanged(() => this.observers.forEach((observer) => observer.lookAgain()));

    const terminals = new Map((await this.keeper.connect()).map((info) => [info.terminal, info]));
    for (const { id, run } of this.sessions.all().filter(hasProcess)) {
      const info = terminals.get(run.terminal);
      terminals.delete(run.terminal);
      if (info)
        await this.supervise(id, info.pid).catch((err: unknown) => this.log.error({ err, id }, 'cannot catch up'));
      else this.endRun(id, { parkedBy: run.parkedBy ?? 'shutdown' });
    }
    for (const { terminal, exit } of terminals.values()) {
      if (exit || terminal.startsWith(PROBE_PREFIX)) this.keeper.notify('remove', { terminal });
      else this.log.warn({ terminal }, 'a running terminal belongs to no session; it is left alone');
    }
  }

  supervise(id: string, pid: number): Promise<void> {
    const { run } = this.sessions.update(id, (record) => ({ run: { ...record.run, pid } }));
    const observer = new RunObserver({
      sessionId: id,
      sessionDir: this.home.session(id),
      terminal: run.terminal,
      sessions: this.sessions,
      keeper: this.keeper,
      interpreter: new Interpreter(this.kernel, run.provider),
      log: this.log.child({ session: id }),
      defaultName: () =>
        this.sessions.unusedName(id, this.kernel.plugins.get(run.provider)?.plugin.name ?? run.provider),
      exited: (exit) => this.exited(id, exit),
    });
    this.observers.set(run.terminal, observer);
    return observer.start();
  }

  async receive(id: string, report: Report): Promise<void> {
    const observer = this.observers.get(this.sessions.get(id).run.terminal);
    if (!observer) throw new BelayError('wrong_state', 'This session is not running, so it has nothing to report.');
    await observer.receive(report);
  }

  /** Records that a session has no process any more. It is parked if someone asked for that, and else exited. */
  endRun(id: string, change: Partial<Run>, at = Date.now()): SessionRecord {
    const record = this.sessions.get(id);
    const run = { ...record.run, ...change };
    this.observers.get(run.terminal)?.stop();
    this.observers.delete(run.terminal);
    this.tokens.revokeSession(id);
    const event = run.parkedBy
      ? ({ event: 'parked' } as const)
      : ({ event: 'exited', code: run.exitCode ?? 0 } as const);
    return this.sessions.put(applyFindings({ ...record, run }, [{ source: 'process', at, ...event }]));
  }

  private async exited(id: string, exit: Exit): Promise<void> {
    const { terminal } = this.sessions.get(id).run;
    const [{ data, size }, { text }, { text: textWithHistory }] = await Promise.all([
      this.keeper.request('still', { terminal, history: LAST_SCREEN_HISTORY }),
      this.keeper.request('text', { terminal, history: false }),
      this.keeper.request('text', { terminal, history: true }),
    ]);
    this.table.setLastScreen(id, { data, size, text, textWithHistory });
    this.endRun(id, { exitCode: exit.code }, exit.at);
    this.keeper.notify('remove', { terminal });
  }

  private recover(): void {
    this.log.error('the keeper died; its sessions are parked');
    const lost = this.sessions.all().filter(({ run }) => this.observers.has(run.terminal));
    for (const { id, run } of lost) this.endRun(id, { parkedBy: run.parkedBy ?? 'shutdown' });
    this.keeper.connect().catch((err: unknown) => this.log.error({ err }, 'cannot start a new keeper'));
  }
}

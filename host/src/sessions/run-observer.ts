import type { FSWatcher } from 'node:fs';
import type { Report, SessionContext } from '@belay/sdk';
import { SerialQueue } from '../base';
import type { Exit, KeeperLink, Observation } from '../keeper';
import type { Log } from '../log';
import { Spool, type SpooledReport } from '../reports';
import { nextDeadline } from '../state';
import { applyFindings, type Finding } from './apply-findings';
import type { Interpreter } from './interpreter';
import type { Sessions } from './sessions';

export interface RunObserverParts {
  sessionId: string;
  sessionDir: string;
  terminal: string;
  sessions: Sessions;
  keeper: KeeperLink;
  interpreter: Interpreter;
  log: Log;
  exited(exit: Exit): Promise<void>;
}

/** A report that came over HTTP rather than through the spool. */
interface Posted {
  report: Report;
  at: number;
}

/** Gathers the evidence about one running process, in the order in which it happened, and stores what follows. */
export class RunObserver {
  private readonly queue = new SerialQueue();
  private readonly spool: Spool;
  private spoolWatcher: FSWatcher | undefined;
  private silenceTimer: NodeJS.Timeout | undefined;
  /** The number of the keeper's latest observation that is in. One that was pulled can overtake one that was sent. */
  private observed = 0;
  private stopped = false;

  constructor(private readonly parts: RunObserverParts) {
    this.spool = new Spool(parts.sessionDir);
  }

  /** Resolves once it has caught up with whatever happened while nobody was watching. */
  start(): Promise<void> {
    try {
      this.spoolWatcher = this.spool.watch(() => this.inBackground(() => this.take()));
      this.spoolWatcher.on('error', () => this.spoolWatcher?.close());
    } catch (error) {
      this.parts.log.warn({ err: error }, 'cannot watch a spool; its reports will come in with the screen');
    }
    return this.queue.run(() => {
      // The stored screen is from before the gap, and must not overrule what is replayed.
      const { changedAt: at, blank, verdict } = this.record.tracker.screen;
      if (verdict) this.store([{ source: 'screen', verdict: null, at, blank }]);
      return this.pull(this.spool.list());
    });
  }

  observe(observation: Observation): void {
    this.inBackground(() => (observation.number > this.observed ? this.take(observation) : undefined));
  }

  /** Resolves once the report is stored. */
  receive(report: Report): Promise<void> {
    const at = Date.now();
    return this.queue.run(() => (this.stopped ? undefined : this.pull(this.spool.list(), { report, at })));
  }

  /** Reads the screen again, for when the plugin has changed. */
  lookAgain(): void {
    this.inBackground(() => this.pull(this.spool.list()));
  }

  stop(): void {
    this.stopped = true;
    this.spoolWatcher?.close();
    clearTimeout(this.silenceTimer);
  }

  private get record() {
    return this.parts.sessions.get(this.parts.sessionId);
  }

  private inBackground(task: () => Promise<void> | void): void {
    this.queue
      .run(() => (this.stopped ? undefined : task()))
      .catch((error: unknown) => this.parts.log.warn({ err: error }, 'evidence was not taken in'));
  }

  private async take(observation?: Observation): Promise<void> {
    const spooled = this.spool.list();
    if (spooled.length > 0) await this.pull(spooled);
    else if (observation) await this.merge(observation, []);
  }

  /** The keeper batches what it sends, so before any report is read, it is asked for all that came earlier. */
  private async pull(spooled: SpooledReport[], posted?: Posted): Promise<void> {
    const { keeper, terminal } = this.parts;
    const observation = await keeper.request('watch', { terminal, afterSeq: this.record.run.statusSeq });
    await this.merge(observation, spooled, posted);
  }

  private async merge(observation: Observation, spooled: SpooledReport[], posted?: Posted): Promise<void> {
    this.observed = observation.number;
    const { interpreter, sessionId, sessionDir } = this.parts;
    const { run, cwd, memory } = this.record;
    const session: SessionContext = { sessionId, sessionDir, cwd, memory: structuredClone(memory) };

    const statuses = observation.statuses.filter(({ seq }) => seq > run.statusSeq);
    const findings = statuses.flatMap((entry) => interpreter.status(entry));
    for (const entry of spooled.filter(({ key }) => !run.takenReports.includes(key))) {
      findings.push(...(await interpreter.report(() => this.spool.read(entry), Math.floor(entry.at), session)));
    }
    if (posted) findings.push(...(await interpreter.report(() => Promise.resolve(posted.report), posted.at, session)));
    findings.sort((a, b) => a.at - b.at);
    if (observation.frame) findings.push(...interpreter.screen(observation.frame, observation));
    if (this.stopped) return;

    const statusSeq = statuses.at(-1)?.seq ?? run.statusSeq;
    const takenReports = spooled.map(({ key }) => key);
    const progressed = statuses.length > 0 || spooled.length > 0 || posted !== undefined;
    this.store(findings, progressed ? { statusSeq, takenReports, memory: session.memory } : undefined);
    for (const entry of spooled) this.spool.remove(entry);
    if (observation.exit) await this.parts.exited(observation.exit);
  }

  private store(
    findings: Finding[],
    progress?: { statusSeq: number; takenReports: string[]; memory: SessionContext['memory'] },
  ): void {
    const { record } = this;
    const { memory = record.memory, ...position } = progress ?? {};
    const next = applyFindings({ ...record, memory, run: { ...record.run, ...position } }, findings);
    this.parts.sessions.put(next, { durable: progress !== undefined });

    clearTimeout(this.silenceTimer);
    const deadline = nextDeadline(next.tracker, findings.at(-1)?.at ?? Date.now());
    if (deadline === undefined) return;
    this.silenceTimer = setTimeout(() => this.inBackground(() => this.confirmSilence()), deadline - Date.now());
  }

  /** On a loaded machine a timer can fire ahead of evidence that is already on its way. */
  private async confirmSilence(): Promise<void> {
    await this.take();
    if (!this.stopped) this.store([{ source: 'silence', at: Date.now() }]);
  }
}

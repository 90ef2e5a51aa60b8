import type { FSWatcher } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Report } from '@belay/sdk';
import { SerialQueue } from '../base';
import type { Exit, KeeperLink, Observation } from '../keeper';
import type { Log } from '../log';
import { Spool, type SpooledReport } from '../reports';
import { nextDeadline, withNoTimeAfter } from '../state';
import { storageTrouble } from '../store';
import { applyFindings } from './apply-findings';
import { FindingBatch } from './finding-batch';
import type { Interpreter } from './interpreter';
import { preludeFindings } from './prelude';
import type { Run } from './session-record';
import type { Sessions } from './sessions';

/** How often a CLI's store is read while nothing else happens, and for how long after its screen has come to rest. */
const POLL_MS = 300;
const POLL_AFTER_MS = 5000;
/** The pause before evidence that could not be stored is asked for again. */
const RETRY_MS = 1000;

export interface RunObserverParts {
  sessionId: string;
  sessionDir: string;
  terminal: string;
  sessions: Sessions;
  keeper: KeeperLink;
  interpreter: Interpreter;
  log: Log;
  /** For a card that has lost its title. */
  defaultName(): string;
  exited(exit: Exit): Promise<void>;
}

/** A report that came over HTTP rather than through the spool. */
interface Posted {
  report: Report;
  at: number;
}

const isAmong = (reports: SpooledReport[], { key }: SpooledReport) => reports.some((each) => each.key === key);

/** Gathers the evidence about one running process, in the order in which it happened, and stores what follows. */
export class RunObserver {
  private readonly queue = new SerialQueue();
  private readonly spool: Spool;
  private spoolWatcher: FSWatcher | undefined;
  private retry: NodeJS.Timeout | undefined;
  private timer: NodeJS.Timeout | undefined;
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
      if (verdict) this.store(this.newBatch().add([{ source: 'screen', verdict: null, at, blank }]));
      return this.pull();
    });
  }

  observe(observation: Observation): void {
    this.inBackground(() => (observation.number > this.observed ? this.take(observation) : undefined));
  }

  /** Resolves once the report is stored. */
  receive(report: Report): Promise<void> {
    const at = Date.now();
    return this.queue.run(() => (this.stopped ? undefined : this.pull({ report, at })));
  }

  /** Reads the screen again, for when the plugin has changed. */
  lookAgain(): void {
    this.inBackground(() => this.pull());
  }

  stop(): void {
    this.stopped = true;
    this.spoolWatcher?.close();
    clearTimeout(this.timer);
    clearTimeout(this.retry);
  }

  private get record() {
    return this.parts.sessions.get(this.parts.sessionId);
  }

  private newBatch(): FindingBatch {
    return new FindingBatch(this.record, this.parts.sessionDir);
  }

  private inBackground(task: () => Promise<void> | void): void {
    this.queue
      .run(() => (this.stopped ? undefined : task()))
      .catch((error: unknown) => {
        this.parts.log.warn({ err: error }, 'evidence was not taken in');
        if (!storageTrouble(error)) return;
        // The keeper and the spool still hold it, and an agent at rest gives no further cause to look.
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.lookAgain(), RETRY_MS);
      });
  }

  private async take(observation?: Observation): Promise<void> {
    if (this.spool.list().length > 0) await this.pull();
    else if (observation) await this.merge(observation, []);
  }

  /** The keeper batches what it sends, so before any report is read, it is asked for all that came earlier. */
  private async pull(posted?: Posted): Promise<void> {
    const { keeper, terminal } = this.parts;
    const waiting = this.spool.list();
    const observation = await keeper.request('watch', { terminal, afterSeq: this.record.run.statusSeq });
    // A report that came while the keeper was asked can be older than a status in its answer.
    const spooled = this.spool.list().filter((each) => isAmong(waiting, each) || Math.floor(each.at) <= observation.at);
    await this.merge(observation, spooled, posted);
  }

  private async merge(observation: Observation, spooled: SpooledReport[], posted?: Posted): Promise<void> {
    this.observed = observation.number;
    const { interpreter } = this.parts;
    const { run } = this.record;
    const statuses = observation.statuses.filter(({ seq }) => seq > run.statusSeq);
    const reports = spooled
      .filter(({ key }) => !run.takenReports.includes(key))
      .map((entry) => ({ at: Math.floor(entry.at), read: () => this.spool.read(entry) }));
    if (posted) reports.push({ at: posted.at, read: () => Promise.resolve(posted.report) });

    const batch = this.newBatch();
    for (const sign of [...statuses, ...reports].sort((a, b) => a.at - b.at)) {
      if ('read' in sign) batch.add(await interpreter.report(sign.read, sign.at, batch.context));
      else batch.add(batch.inPrelude ? preludeFindings(sign) : interpreter.status(sign));
    }
    if (!batch.inPrelude) {
      await this.poll(batch, observation.at, spooled);
      if (observation.frame) batch.add(interpreter.screen(observation.frame, observation));
    }
    if (this.stopped) return;

    const position = { statusSeq: statuses.at(-1)?.seq ?? run.statusSeq, takenReports: spooled.map(({ key }) => key) };
    this.store(batch, statuses.length + reports.length > 0 ? position : undefined);
    for (const entry of spooled) this.spool.remove(entry);
    if (observation.exit) await this.parts.exited(observation.exit);
  }

  /** A store may already hold what followed a report that is still unread. It is then read again, after that report. */
  private async poll(batch: FindingBatch, at: number, taken: SpooledReport[]): Promise<void> {
    const { interpreter } = this.parts;
    if (!interpreter.polls) return;
    const memory = structuredClone(batch.memory);
    const findings = await interpreter.poll(at, { ...batch.context, memory });
    if (this.spool.list().some((each) => !isAmong(taken, each))) return;
    batch.memory = memory;
    batch.add(findings);
  }

  /** State and the place in each stream go into one write, so that a crash neither loses nor repeats a sign. */
  private store(batch: FindingBatch, position?: Pick<Run, 'statusSeq' | 'takenReports'>): void {
    const { record } = this;
    const { findings, memory } = batch;
    const tracker = withNoTimeAfter(Date.now(), record.tracker);
    const next = applyFindings({ ...record, tracker, memory, run: { ...record.run, ...position } }, findings);
    const hasLostTitle =
      next.nameSource === 'default' && (record.nameSource !== 'default' || next.name !== record.name);
    const name = hasLostTitle ? this.parts.defaultName() : next.name;
    this.parts.sessions.put(
      { ...next, name },
      { durable: position !== undefined || !isDeepStrictEqual(memory, record.memory) },
    );

    const now = Date.now();
    const { conclusion, screen } = next.tracker;
    const mayWrite = conclusion.state === 'busy' || now - screen.changedAt < POLL_AFTER_MS;
    const pollAt = this.parts.interpreter.polls && mayWrite ? now + POLL_MS : Infinity;
    const wakeAt = Math.min(pollAt, nextDeadline(next.tracker, findings.at(-1)?.at ?? now) ?? Infinity);
    clearTimeout(this.timer);
    if (wakeAt < Infinity) this.timer = setTimeout(() => this.inBackground(() => this.wake()), wakeAt - now);
  }

  private async wake(): Promise<void> {
    // On a loaded machine a timer can fire ahead of evidence that is already on its way.
    await this.take();
    const batch = this.newBatch();
    if (batch.inPrelude) return;
    await this.poll(batch, Date.now(), []);
    if (!this.stopped) this.store(batch.add([{ source: 'silence', at: Date.now() }]));
  }
}

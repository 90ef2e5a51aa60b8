import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { forecastTopic, messageOf, type Checkout, type Conflict, type Forecast } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { SerialQueue } from '../base';
import { LiveCheckouts } from '../checkouts';
import { layoutOf } from '../projects';
import { Sessions, toSession } from '../sessions';
import { Topics } from '../topics';
import { WorkReader, type Work } from './work-reader';

/** An agent edits many files in a row, and each forecast writes its checkout into git's store. */
const DEBOUNCE_MS = 1500;
const NO_CONFLICTS: Forecast = { conflicts: [], problem: null };
const TOO_MUCH = 'It holds much untracked data. Ignore that in git, or ask with `belay conflicts`.';

interface Known {
  checkout: Checkout;
  repository: string;
  work?: Work;
  problem?: string;
  /** By the other checkout's path: the files in conflict, and the two keys for which that was worked out. */
  pairs: Map<string, { keys: string; files: string[] }>;
  forecast: Forecast;
}

const hasWork = ({ status }: Checkout) => Boolean(status?.changedFiles) || Boolean(status?.compared?.ahead);

/** Keeps each live checkout's forecast. Only one that may have changed is read again, and tried against the others. */
@singleton()
export class Forecaster {
  private readonly known = new Map<string, Known>();
  private readonly outdated = new Set<string>();
  private readonly queue = new SerialQueue();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(WorkReader) private readonly reader: WorkReader,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  start(): void {
    this.checkouts.onChanged((checkout) => this.outdate(checkout));
    this.checkouts.onUnchanged((checkout) => this.outdate(checkout));
    this.checkouts.onRemoved((folder) => {
      this.known.delete(folder);
      for (const { pairs } of this.known.values()) pairs.delete(folder);
      this.publish();
    });
  }

  last(folder: string): Forecast {
    return this.known.get(folder)?.forecast ?? NO_CONFLICTS;
  }

  /** Reads every checkout of its repository first. Nothing for a checkout that is not live. */
  async fresh(folder: string): Promise<Forecast | undefined> {
    const known = this.known.get(folder);
    if (!known) return undefined;
    await this.queue.run(() => this.update([known, ...this.othersOf(known)]));
    return known.forecast;
  }

  private outdate(checkout: Checkout): void {
    const repository = layoutOf(checkout.path)?.commonDir ?? checkout.path;
    const known = this.known.get(checkout.path) ?? { checkout, repository, pairs: new Map(), forecast: NO_CONFLICTS };
    this.known.set(checkout.path, Object.assign(known, { checkout, repository }));
    this.outdated.add(checkout.path);
    this.timer ??= setTimeout(() => void this.queue.run(() => this.catchUp()), DEBOUNCE_MS);
  }

  private catchUp(): Promise<void> {
    const outdated = [...this.outdated].flatMap((folder) => this.known.get(folder) ?? []);
    this.outdated.clear();
    this.timer = undefined;
    for (const known of outdated) known.work = known.problem = undefined;
    const due = [...this.known.values()].filter((known) => !known.work && !known.problem && this.mayConflict(known));
    for (const known of due) if (this.isTooMuch(known.checkout)) known.problem = TOO_MUCH;
    return this.update(due.filter(({ problem }) => !problem));
  }

  /** Reading copies untracked data into git. Where an agent has had a turn, its snapshots do that anyway. */
  private isTooMuch({ path: folder, status }: Checkout): boolean {
    if (!status?.partial) return false;
    return !this.sessions.all().some((record) => record.checkout === folder && toSession(record).turns > 0);
  }

  /** From the status alone, so that a checkout that is idle, or alone and up to date, costs nothing. */
  private mayConflict(known: Known): boolean {
    const { status, linked, branch } = known.checkout;
    const others = this.othersOf(known);
    const isOffTheirBase = !linked && others.some(({ checkout }) => checkout.base !== branch && hasWork(checkout));
    return isOffTheirBase || (hasWork(known.checkout) && (Boolean(status?.compared?.behind) || others.length > 0));
  }

  private async update(changed: Known[]): Promise<void> {
    const attempt = (known: Known, step: () => Promise<unknown>) =>
      step().catch((error: unknown) => (known.problem = messageOf(error)));
    for (const known of changed) {
      known.work = known.problem = undefined;
      await attempt(known, async () => (known.work = await this.reader.read(known.checkout.path)));
    }
    for (const known of changed)
      for (const other of this.othersOf(known)) await attempt(known, () => this.compare(known, other));
    this.publish();
  }

  private async compare(ours: Known, theirs: Known): Promise<void> {
    const keys = [ours.work?.key, theirs.work?.key].sort().join();
    if (!ours.work || !theirs.work || ours.pairs.get(theirs.checkout.path)?.keys === keys) return;
    const pair = { keys, files: await this.reader.conflictsBetween(ours.checkout.path, ours.work, theirs.work) };
    ours.pairs.set(theirs.checkout.path, pair);
    theirs.pairs.set(ours.checkout.path, pair);
  }

  private publish(): void {
    for (const [folder, known] of this.known) {
      const forecast = { conflicts: this.conflictsOf(known), problem: known.problem ?? null };
      if (isDeepStrictEqual(forecast, known.forecast)) continue;
      known.forecast = forecast;
      this.topics.outdate(forecastTopic(folder));
    }
  }

  private conflictsOf(known: Known): Conflict[] {
    const { work, pairs } = known;
    if (!work) return [];
    const withBase: Conflict[] = work.base
      ? [{ with: 'base', name: work.base.name, path: null, files: work.base.conflicts }]
      : [];
    const withOthers = this.othersOf(known).map(({ checkout: { branch, path: folder }, work: theirs }): Conflict => ({
      with: 'checkout',
      name: branch ?? path.basename(folder),
      path: folder,
      files: (theirs && pairs.get(folder)?.files) ?? [],
    }));
    return [...withBase, ...withOthers].filter(({ files }) => files.length > 0);
  }

  private othersOf(known: Known): Known[] {
    return [...this.known.values()].filter((each) => each !== known && each.repository === known.repository);
  }
}

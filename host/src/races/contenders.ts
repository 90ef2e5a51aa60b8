import fs from 'node:fs';
import { BelayError, type RaceEntry } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { LiveCheckouts } from '../checkouts';
import { hasProcess, Sessions, toSession, type SessionRecord } from '../sessions';

export interface Contender {
  record: SessionRecord;
  entry: RaceEntry;
}

/** A race is the sessions that carry its id, so it is stored with them and lasts as long as they do. */
@singleton()
export class Contenders {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
  ) {}

  start(): void {
    this.reviewAll();
    // Once every listener has heard of the change, so that none hears of the two in the wrong order.
    this.sessions.onChanged(({ id, race }) => race && queueMicrotask(() => this.review(id)));
    this.checkouts.onRemoved(() => this.reviewAll());
  }

  /** Of every race, as they stand now. */
  all(): Contender[] {
    this.reviewAll();
    return this.sessions.all().flatMap((record) => (record.facets?.race ? { record, entry: record.facets.race } : []));
  }

  /** A session, and its whole race. */
  around(reference: string): { own: Contender; field: Contender[] } {
    const { id, name } = this.sessions.get(reference);
    const all = this.all();
    const own = all.find(({ record }) => record.id === id);
    if (!own) throw new BelayError('not_found', `"${name}" is in no race. \`belay race list\` shows those that are.`);
    return { own, field: all.filter(({ entry }) => entry.id === own.entry.id) };
  }

  reviewAll(): void {
    for (const { id } of this.sessions.all()) this.review(id);
  }

  private review(id: string): void {
    const record = this.sessions.find(id);
    const entry = record?.facets?.race;
    if (!entry) return;
    const { state, stateSince } = toSession(record);
    const { workedMs, workingSince } = entry;
    const clock =
      state === 'busy'
        ? { workingSince: workingSince ?? stateSince }
        : { workingSince: null, workedMs: workedMs + Math.max(0, stateSince - (workingSince ?? stateSince)) };
    // A folder that reappears may be another task's worktree of the same name, so only a resume brings one back in.
    const out = !record.checkout || !fs.existsSync(record.checkout) || (entry.out && !hasProcess(record));
    this.sessions.setFacets(id, { race: { ...entry, ...clock, out } });
  }
}

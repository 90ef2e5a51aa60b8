import { isDeepStrictEqual } from 'node:util';
import { BelayError, type Session, type SessionFacets } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, KeyedQueue } from '../base';
import { onRollback } from '../store';
import { isDozing, toSession, type SessionRecord } from './session-record';
import { SessionTable } from './session-table';

const MAX_CANDIDATES = 12;

function listCandidates(records: SessionRecord[]): string {
  const named = records.slice(-MAX_CANDIDATES).map(({ name, id }) => `"${name}" (${id})`);
  return named.join(', ') + (records.length > MAX_CANDIDATES ? ', and more in `belay ls --all`' : '');
}

const unlessParked = (records: SessionRecord[]) => {
  const unparked = records.filter((record) => record.tracker.process !== 'parked' || isDozing(record));
  return unparked.length > 0 ? unparked : records;
};

/** Every session, held in memory and written through to SQLite. */
@singleton()
export class Sessions {
  private readonly changed = new Emitter<Session>();
  private readonly removed = new Emitter<string>();
  private readonly quotaMeasured = new Emitter<SessionRecord>();
  /** Its CLI has told of its account's plan, which is now in `readings.quota`. */
  readonly onQuotaMeasured = this.quotaMeasured.listen;
  /** Only for a change that shows in the session's public form. */
  readonly onChanged = this.changed.listen;
  readonly onRemoved = this.removed.listen;

  /** Belay is ending every process, so none may start. */
  quitting = false;

  private readonly records: Map<string, SessionRecord>;
  private readonly lifecycles = new KeyedQueue();

  constructor(@inject(SessionTable) private readonly table: SessionTable) {
    this.records = new Map(table.all().map((record) => [record.id, record]));
  }

  all(): SessionRecord[] {
    return [...this.records.values()];
  }

  find(id: string): SessionRecord | undefined {
    return this.records.get(id);
  }

  /** Finds a session by id or name. A parked one yields its name to one that is not. */
  get(reference: string): SessionRecord {
    const byId = this.records.get(reference);
    if (byId) return byId;
    const [match, ...others] = unlessParked(this.all().filter(({ name }) => name === reference));
    if (match && others.length === 0) return match;
    if (match) {
      throw new BelayError(
        'ambiguous',
        `Several sessions are named "${reference}". Use an id: ${listCandidates([match, ...others])}.`,
      );
    }
    const candidates = listCandidates(unlessParked(this.all()));
    const wayOut = candidates ? `There are: ${candidates}.` : '`belay open` starts one.';
    throw new BelayError('not_found', `There is no session "${reference}". ${wayOut}`);
  }

  /** A default name gets a number where another card has it, so that it can be used in commands. */
  unusedName(id: string, name: string): string {
    const taken = new Set(this.all().flatMap((other) => (other.id === id ? [] : other.name)));
    let unused = name;
    for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
    return unused;
  }

  /** Runs a start, close or removal once the session's earlier ones are over, with its record as it is then. */
  exclusively<Result>(id: string, task: (record: SessionRecord) => Result | Promise<Result>): Promise<Result> {
    return this.lifecycles.run(id, () => task(this.get(id)));
  }

  /** `durable: false` is for what a returning host reads from the screen again anyway. */
  put(record: SessionRecord, { durable = true } = {}): SessionRecord {
    const before = this.records.get(record.id);
    const session = toSession(record);
    const shows = !before || !isDeepStrictEqual(toSession(before), session);
    const hasNewQuota = record.readings?.quota !== undefined && record.readings.quota !== before?.readings?.quota;
    if (durable || shows || hasNewQuota) this.table.save(record);
    this.records.set(record.id, record);
    onRollback(() => this.takeBack(record.id, before));
    if (shows) this.changed.emit(session);
    if (hasNewQuota) this.quotaMeasured.emit(record);
    return record;
  }

  update(id: string, change: (record: SessionRecord) => Partial<SessionRecord>): SessionRecord {
    const record = this.get(id);
    return this.put({ ...record, ...change(record) });
  }

  /** Stores what another feature says about a session, if that session still exists and this is news. */
  setFacets(id: string, change: Partial<SessionFacets>): void {
    const record = this.find(id);
    const facets = { ...record?.facets, ...change };
    if (record && !isDeepStrictEqual(facets, record.facets)) this.put({ ...record, facets });
  }

  remove(id: string): void {
    this.table.remove(id);
    this.records.delete(id);
    this.removed.emit(id);
  }

  /** Resolves with the session once it passes the test, or as it stands when the signal aborts. */
  async until(id: string, test: (session: Session) => boolean, signal: AbortSignal): Promise<Session> {
    const now = toSession(this.get(id));
    if (test(now) || signal.aborted) return now;
    const stops: (() => void)[] = [];
    const passed = await new Promise<Session | undefined>((resolve) => {
      const giveUp = () => resolve(undefined);
      signal.addEventListener('abort', giveUp);
      stops.push(
        () => signal.removeEventListener('abort', giveUp),
        this.onChanged((session) => session.id === id && test(session) && resolve(session)),
        this.onRemoved((removedId) => removedId === id && giveUp()),
      );
    });
    for (const stop of stops) stop();
    return passed ?? toSession(this.get(id));
  }

  private takeBack(id: string, before: SessionRecord | undefined): void {
    if (before) {
      this.records.set(id, before);
      this.changed.emit(toSession(before));
    } else {
      this.records.delete(id);
      this.removed.emit(id);
    }
  }
}

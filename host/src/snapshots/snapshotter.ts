import { messageOf, type TurnSnapshot } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import { Capture } from '../git';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import type { Handlers } from '../operations';
import { layoutOf } from '../projects';
import { isAgent } from '../providers';
import { Sessions, toSession, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { SnapshotTable, type Boundary } from './snapshot-table';
import { MISSED, TurnLedger } from './turn-ledger';

const OVERTAKEN = 'The agent was at work before the checkout could be recorded.';
const SWITCHED_OFF = 'Snapshots are off: snapshots.keepTurns is 0.';

/** What was last seen of a session, and the latest snapshot that its agent had no part in. */
interface Seen {
  turns: number;
  working: boolean;
  /** Changes when a prompt is likely to come soon. */
  omen: string;
  quiet?: Boundary;
}

const isWorking = ({ tracker }: SessionRecord) => tracker.turn?.worked ?? false;
/** Changes whenever the agent may have touched a file. */
const progressOf = ({ tracker }: SessionRecord) => `${tracker.turns} ${tracker.turn?.usedTools ?? false}`;

function omenOf(record: SessionRecord): string {
  const { draft, setup, queue } = toSession(record);
  return `${record.run.terminal} ${setup} ${draft} ${queue.length > 0}`;
}

/**
 * Records a session's checkout at each boundary of a turn. An agent can be quicker than git, so the checkout is also
 * recorded when a prompt is about to come, and that stands in for a start that the agent overtook.
 */
@singleton()
export class Snapshotter {
  private readonly seen = new Map<string, Seen>();
  /** By session, so that no checkout waits for another. */
  private readonly queues = new KeyedQueue();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Capture) private readonly capture: Capture,
    @inject(SnapshotTable) private readonly table: SnapshotTable,
    @inject(TurnLedger) private readonly ledger: TurnLedger,
    @inject(Settings) private readonly settings: Settings,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(LOG) private readonly log: Log,
  ) {}

  readonly handlers = {
    'snapshots.list': ({ session }) => this.turnsOf(session),
  } satisfies Handlers;

  /** A session's finished turns, once the snapshots that are under way have been stored. */
  turnsOf(session: string): Promise<TurnSnapshot[]> {
    const { id } = this.sessions.get(session);
    return this.queues.run(id, () => this.table.finishedOf(id));
  }

  start(): void {
    for (const record of this.sessions.all()) {
      // Whatever turn has no row by now ended while no host was there.
      const recorded = this.table.finishedOf(record.id).at(-1)?.turn ?? 0;
      this.seen.set(record.id, { turns: record.tracker.turns, working: isWorking(record), omen: omenOf(record) });
      this.inOrder(record, async (repository) => {
        for (let turn = recorded + 1; turn <= record.tracker.turns; turn++)
          await this.finish(record, repository, turn, { lost: MISSED });
      });
    }
    this.sessions.onRemoved((id) => this.seen.delete(id));
    this.sessions.onChanged(({ id }) => this.follow(this.sessions.get(id)));
  }

  private follow(record: SessionRecord): void {
    const { id, tracker, run } = record;
    const seen = this.seen.get(id) ?? { turns: tracker.turns, working: false, omen: '' };
    const before = { ...seen };
    this.seen.set(id, Object.assign(seen, { turns: tracker.turns, working: isWorking(record), omen: omenOf(record) }));
    const hasEnded = seen.turns > before.turns;
    const hasBegun = seen.working && (hasEnded || !before.working);
    const provider = this.kernel.plugins.get(run.provider);
    const isExpected =
      !seen.working && seen.omen !== before.omen && tracker.process === 'running' && provider && isAgent(provider);
    if (!hasEnded && !hasBegun && !isExpected) return;

    this.inOrder(record, async (repository) => {
      const begin = (turn: number, start: Boundary | undefined) =>
        this.table.begin({ sessionId: id, turn, repository }, start ?? { lost: OVERTAKEN });
      // A turn can be so short that it is first seen when it is over.
      if (hasEnded && !before.working) begin(before.turns + 1, seen.quiet);
      const now = await this.snapshot(record);
      const isUntouched =
        !tracker.turn?.usedTools && progressOf(this.sessions.find(id) ?? record) === progressOf(record);
      for (let turn = before.turns + 1; turn <= tracker.turns; turn++) {
        await this.finish(
          record,
          repository,
          turn,
          turn < tracker.turns ? { lost: MISSED } : isUntouched ? now : { lost: OVERTAKEN },
        );
      }
      if (isUntouched) seen.quiet = now;
      else if (hasEnded) seen.quiet = undefined;
      if (hasBegun) begin(tracker.turns + 1, seen.quiet);
    });
  }

  private async snapshot({ checkout, project }: SessionRecord): Promise<Boundary> {
    if (this.settings.get('snapshots.keepTurns', { project }) === 0) return { lost: SWITCHED_OFF };
    const layout = checkout ? layoutOf(checkout) : undefined;
    if (!checkout || layout?.checkout !== checkout) return { lost: 'Its checkout is gone.' };
    return this.capture.workingTree({ ...layout, checkout }).then(
      (commit) => ({ commit }),
      (error: unknown) => ({ lost: messageOf(error) }),
    );
  }

  private finish(
    { id, project, conversationId }: SessionRecord,
    repository: string,
    turn: number,
    end: Boundary,
  ): Promise<void> {
    const keep = this.settings.get('snapshots.keepTurns', { project });
    return this.ledger.finish({ sessionId: id, turn, repository }, { end, conversationId, keep });
  }

  private inOrder({ id, checkout, project }: SessionRecord, task: (repository: string) => Promise<void>): void {
    const repository = checkout && (layoutOf(checkout) ?? layoutOf(project))?.commonDir;
    if (repository)
      this.queues
        .run(id, () => task(repository))
        .catch((err: unknown) => this.log.warn({ err, session: id }, 'a snapshot was not stored'));
  }
}

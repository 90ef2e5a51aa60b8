import { BelayError, messageOf, sizeOfDiff, workedSeconds, type OutputOf, type Race } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import { Locator } from '../checkouts';
import { LineCounter } from '../diffs';
import type { Handlers } from '../operations';
import { Scopes } from '../review';
import { toSession } from '../sessions';
import { Remover } from '../worktrees';
import { Contenders, type Contender } from './contenders';
import { RaceStarter } from './race-starter';

/** One task, given to several agents in a worktree each, of which the user keeps one. */
@singleton()
export class RaceFeature {
  /** By race, so that two windows that each keep another cannot discard both. */
  private readonly verdicts = new KeyedQueue();

  constructor(
    @inject(RaceStarter) private readonly starter: RaceStarter,
    @inject(Contenders) private readonly contenders: Contenders,
    @inject(Remover) private readonly remover: Remover,
    @inject(Locator) private readonly locator: Locator,
    @inject(Scopes) private readonly scopes: Scopes,
    @inject(LineCounter) private readonly counter: LineCounter,
  ) {}

  readonly handlers = {
    'races.start': (order) => this.starter.start(order),

    'races.list': () => this.undecided(),

    'races.compare': ({ session }) => this.compare(this.contenders.around(session).field),

    'races.keep': ({ session }) => {
      const { record, entry } = this.contenders.around(session).own;
      return this.verdicts.run(entry.id, () => this.keep(record.id));
    },
  } satisfies Handlers;

  start(): void {
    this.contenders.start();
  }

  private undecided(): Race[] {
    const races = new Map<string, Race>();
    for (const { record, entry } of this.contenders.all()) {
      const { id, title } = entry;
      races.set(id, { id, title, sessions: [...(races.get(id)?.sessions ?? []), toSession(record)] });
    }
    return [...races.values()].filter(({ sessions }) => sessions.filter(({ race }) => !race?.out).length > 1);
  }

  private async compare(field: Contender[]): Promise<OutputOf<'races.compare'>> {
    const notices: string[] = [];
    const standingOf = async ({ record, entry }: Contender) => {
      const unreadable = (error: unknown) => void notices.push(`${entry.contender}: ${messageOf(error)}`);
      const diff = entry.out ? undefined : await this.diffOf(record.id).catch(unreadable);
      return { session: toSession(record), seconds: workedSeconds(entry, Date.now()), diff: diff ?? null };
    };
    return { standings: await Promise.all(field.map(standingOf)), notices };
  }

  private async diffOf(session: string) {
    const layout = this.locator.checkout({ session });
    return sizeOfDiff(await this.counter.count(layout.checkout, await this.scopes.read(layout, 'branch')));
  }

  /** A rival that cannot be discarded stays in the race, so that keeping can be tried again. */
  private async keep(id: string): Promise<OutputOf<'races.keep'>> {
    const { own, field } = this.contenders.around(id);
    if (own.entry.out) {
      const wayOut = 'Bring it back with `belay worktree restore` and resume the session, or keep another.';
      throw new BelayError('wrong_state', `The worktree of "${own.record.name}" was removed. ${wayOut}`);
    }
    const outcome: OutputOf<'races.keep'> = { kept: toSession(own.record), removed: [], notices: [] };
    for (const { record, entry } of field.filter((each) => each !== own && !each.entry.out)) {
      try {
        const { removed, notices } = await this.remover.discard(this.locator.checkout({ session: record.id }));
        outcome.removed.push(removed);
        outcome.notices.push(...notices);
      } catch (error) {
        outcome.notices.push(`${entry.contender}: ${messageOf(error)}`);
      }
    }
    this.contenders.reviewAll();
    return outcome;
  }
}

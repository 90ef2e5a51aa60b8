import { BelayError, messageOf, type ParsedInputOf, type Race } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine, shortId } from '../base';
import { Locator } from '../checkouts';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { isAgent, Providers } from '../providers';
import { Closer, Sessions, toSession, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { Remover, SessionOpener } from '../worktrees';
import { Contenders } from './contenders';

type Order = ParsedInputOf<'races.start'>;

/** With a contender's name before it, it still fits a card. */
const TITLE_LENGTH = 48;

function titleOf(text: string): string {
  const letters = [
    ...oneLine(
      text
        .trim()
        .slice(0, 1000)
        .replace(/\n\n.*/s, ''),
    ),
  ];
  return letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH).join('').trimEnd()}…` : letters.join('');
}

/** Starts all of a race's contenders, or none. */
@singleton()
export class RaceStarter {
  constructor(
    @inject(SessionOpener) private readonly opener: SessionOpener,
    @inject(Remover) private readonly remover: Remover,
    @inject(Contenders) private readonly contenders: Contenders,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Closer) private readonly closer: Closer,
    @inject(Providers) private readonly providers: Providers,
    @inject(Locator) private readonly locator: Locator,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  async start({ contenders, name, base, carry, ...shared }: Order): Promise<Race> {
    this.locator.repository(shared.cwd);
    await this.kernel.refresh();
    const named = this.withNames(contenders);
    // Before a new worktree can take the place of one that is gone.
    this.contenders.reviewAll();

    const race = { id: shortId(), title: titleOf(name ?? shared.prompt) };
    const started: SessionRecord[] = [];
    for (const { contender, options } of named) {
      // The branch is named after the session, so it too says whose it is.
      const opening = { ...shared, ...options, name: `${contender}: ${race.title}`, worktree: { base, carry } };
      const entry = { ...race, contender, workedMs: 0, workingSince: null, out: false };
      try {
        started.push(await this.opener.open(opening, { openedBy: null, facets: { race: entry } }));
      } catch (cause) {
        await this.callOff(started);
        if (!(cause instanceof BelayError)) throw cause;
        throw new BelayError(cause.code, `The race is off, since ${contender} did not start. ${messageOf(cause)}`, {
          cause,
        });
      }
    }
    return { ...race, sessions: started.map((record) => toSession(this.sessions.find(record.id) ?? record)) };
  }

  /** A provider that is entered twice gets a number the second time. */
  private withNames(contenders: Order['contenders']) {
    const counts = new Map<string, number>();
    return contenders.map((options) => {
      const { preset, provider: id = this.settings.preset(preset ?? '').provider } = options;
      const provider = this.providers.get(id);
      if (!isAgent(provider))
        throw new BelayError('unsupported', `${provider.plugin.name} is no agent, so it cannot race. Leave it out.`);
      const name = titleOf(preset ?? provider.plugin.name);
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return { options, contender: count > 1 ? `${name} ${count}` : name };
    });
  }

  /** Whatever they have written in the meantime can be restored. */
  private async callOff(started: SessionRecord[]): Promise<void> {
    for (const { id } of started) {
      try {
        await this.remover.discard(this.locator.checkout({ session: id }));
        await this.closer.forget(id);
      } catch (err) {
        this.log.warn({ err, session: id }, 'a contender of a race that is off was not removed');
      }
    }
  }
}

import fs from 'node:fs/promises';
import { BelayError, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { BRANCH, History, Transcripts, type Reading } from '../history';
import { isAgent, Providers } from '../providers';
import { Scanner } from '../scanning';
import { checkOptions, hasProcess, Launcher, Sessions, type Continuation, type SessionRecord } from '../sessions';
import { Families, familyAfterEdit } from './families';
import { ForkPlaces } from './fork-places';
import { HandOvers } from './hand-overs';
import { Turns } from './turns';

type Wish = ParsedInputOf<'sessions.fork'>;

/** How the new session comes to know the conversation. */
type Route = 'fork' | 'branch' | 'blank' | 'handOver';

interface Plan {
  source: SessionRecord & { conversationId: string };
  wish: Wish;
  cwd: string;
  /** The turn that is left out first. */
  cut: Reading | undefined;
}

/** What a route changes in the launch, and how to take its work back if that fails. */
interface Prepared {
  launch: Pick<Continuation, 'wishes'> & Partial<Continuation>;
  undo?: () => Promise<void>;
}

/** Starts a session from another's conversation. One that cannot start leaves no worktree, copy or card behind. */
@singleton()
export class Forker {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Providers) private readonly providers: Providers,
    @inject(Turns) private readonly turns: Turns,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(History) private readonly history: History,
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(ForkPlaces) private readonly places: ForkPlaces,
    @inject(HandOvers) private readonly handOvers: HandOvers,
    @inject(Families) private readonly families: Families,
  ) {}

  async fork(wish: Wish): Promise<SessionRecord> {
    const { name, prompt, beforeTurn, worktree, size } = wish;
    const record = this.sessions.get(wish.session);
    const route = this.routeFor(record, wish);
    const { id, project, provider, options, memory, conversationId, tracker } = record;
    const refuse = (why: string) => new BelayError('wrong_state', `"${record.name}" cannot be forked ${why}`);
    if (!conversationId) throw refuse('yet: it has no conversation. Send it a prompt first.');
    const checkWhole = () => {
      // The turns before an earlier one are whole, whatever the agent is doing now.
      if (beforeTurn !== undefined) return;
      const now = this.sessions.get(id);
      if ((hasProcess(now) && now.tracker.turn?.worked) || now.tracker.turns !== tracker.turns)
        throw refuse('in mid-turn. Wait for the turn to end, or interrupt it.');
    };
    checkWhole();

    const source = { ...record, conversationId };
    const cut = beforeTurn === undefined ? undefined : await this.turnOf(source, beforeTurn);
    const task = name ?? prompt ?? source.name;
    const place = worktree
      ? await this.places.inWorktree(source, { ...worktree, task, cut })
      : this.places.beside(source);
    const handOver = route === 'handOver';
    const ownFamily = this.families.of(source);
    const family = beforeTurn && prompt && !handOver ? familyAfterEdit(ownFamily, beforeTurn) : null;
    const forkedFrom = { session: id, provider, conversationId, beforeTurn: beforeTurn ?? null, handOver };

    let prepared: Prepared | undefined;
    try {
      prepared = await this.prepare(route, { source, wish, cwd: place.cwd, cut });
      // A worktree takes a while, in which the next prompt may have been sent.
      checkWhole();
      const started = await this.launcher.continueFrom({
        ...{ cwd: place.cwd, project, provider, options, memory, name, size, facets: { forkedFrom, family } },
        ...prepared.launch,
        notices: [...place.notices, ...(prepared.launch.notices ?? [])],
      });
      if (family) this.sessions.setFacets(id, { family: ownFamily });
      return started;
    } catch (error) {
      await Promise.allSettled([prepared?.undo?.(), place.undo()]);
      throw error;
    }
  }

  private routeFor(source: SessionRecord, { provider, beforeTurn, worktree }: Wish): Route {
    const own = this.providers.get(source.provider);
    const target = this.providers.get(provider ?? source.provider);
    if (provider && !isAgent(target))
      throw new BelayError('invalid_input', `${target.plugin.name} is no agent. \`belay providers\` lists those.`);
    if (target !== own) return 'handOver';
    if (beforeTurn === 1) return 'blank';
    const canFork = beforeTurn === undefined && own.rungs.spawn.accepts.includes('fork');
    // A CLI's own fork may stay tied to the original's folder.
    if (own.rungs.conversation?.branch && (worktree || !canFork)) return 'branch';
    if (canFork) return 'fork';
    if (provider) return 'handOver';
    if (!own.rungs.conversation) checkOptions(own, {}, { args: [], fork: 'any' });
    const wayOut = own.rungs.conversation
      ? `--provider ${own.plugin.id} hands the conversation over instead.`
      : 'Fork all of it.';
    throw new BelayError(
      'unsupported',
      `${own.plugin.name} does not accept fork${beforeTurn ? ' at a turn' : ''}. ${wayOut}`,
    );
  }

  private async turnOf({ id, name }: SessionRecord, turn: number): Promise<Reading> {
    const { reading } = await this.turns.open({ session: id }, { from: Math.max(1, turn), limit: 1 });
    if (reading?.turns[0]?.turn === turn) return reading;
    const count = reading?.conversation.turns ?? 0;
    const range = count === 0 ? 'It has none yet' : `Choose one from 1 to ${count}`;
    throw new BelayError('invalid_input', `"${name}" has no turn ${turn}. ${range}; \`belay turns ${id}\` lists them.`);
  }

  private prepare(route: Route, plan: Plan): Prepared | Promise<Prepared> {
    const { prompt } = plan.wish;
    if (route === 'fork') return { launch: { wishes: { prompt, fork: plan.source.conversationId } } };
    if (route === 'blank') return { launch: { wishes: { prompt, anew: true }, memory: {} } };
    return route === 'branch' ? this.branch(plan) : this.handOver(plan);
  }

  private async branch({ source, wish, cwd, cut }: Plan): Promise<Prepared> {
    const { provider, conversationId, memory } = source;
    const before = cut?.turns[0]?.place;
    if (cut && before === undefined)
      throw new BelayError(
        'unsupported',
        `The transcript does not say where turn ${wish.beforeTurn} begins. Fork all of it.`,
      );
    if (!cut) await this.turnOf(source, 1);
    const account = await this.transcripts.accountOf(source);
    const { id, file } = await this.scanner.run(BRANCH, { account, conversationId, before, cwd, memory });
    // What a CLI has made is not Belay's to delete, so it is only kept out of the history.
    const undo = () => (file ? fs.rm(file) : this.history.forget({ provider, conversationId: id }));
    return { launch: { wishes: { prompt: wish.prompt, resume: id } }, undo };
  }

  private async handOver({ source, wish, cwd }: Plan): Promise<Prepared> {
    const { provider = source.provider, beforeTurn } = wish;
    const from = this.providers.get(source.provider).plugin.name;
    const { title, turns } = await this.turns.all({ session: source.id }, beforeTurn);
    if (turns.length === 0 && beforeTurn === undefined) await this.turnOf(source, 1);
    const handOver = await this.handOvers.write({ from, title, turns, cwd, prompt: wish.prompt });
    // One CLI's model, mode and arguments mean nothing to another, nor does a no to confining it.
    const sandbox = source.options.sandbox === true ? true : undefined;
    const options = provider === source.provider ? source.options : { args: [], sandbox };
    const notice = `This is a hand-over from ${from}, not the same conversation. The agent has the earlier turns as a file.`;
    return {
      launch: {
        id: handOver.session,
        provider,
        options,
        memory: {},
        wishes: { prompt: handOver.prompt, anew: true },
        notices: [notice],
      },
      undo: () => this.handOvers.discard(handOver),
    };
  }
}

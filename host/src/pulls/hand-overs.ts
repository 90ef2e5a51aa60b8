import { BelayError, type OutputOf, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine } from '../base';
import { Deliveries } from '../delivery';
import { Providers } from '../providers';
import { Closer, hasProcess, isDozing, Launcher, Sessions, toSession, type SessionRecord } from '../sessions';
import { Creator, type Created } from '../worktrees';
import type { Forge } from './github/forges';
import { PromptWriter } from './prompt-writer';
import { PullReader } from './pull-reader';
import { PullWorktrees } from './pull-worktrees';
import { TaskPrompts } from './task-prompts';

type Order = Omit<ParsedInputOf<'pulls.handOver'>, 'project'>;
type Start = Pick<Order, 'provider' | 'size'> & { name: string };
type HandedOver = OutputOf<'pulls.handOver'>;

const cardName = (number: number, title: string) => [...oneLine(`#${number} ${title}`)].slice(0, 60).join('').trim();

/** Puts work from GitHub into an agent's queue, with the worktree and the session that it takes. */
@singleton()
export class HandOvers {
  constructor(
    @inject(PullReader) private readonly reader: PullReader,
    @inject(TaskPrompts) private readonly prompts: TaskPrompts,
    @inject(PullWorktrees) private readonly worktrees: PullWorktrees,
    @inject(Creator) private readonly creator: Creator,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Closer) private readonly closer: Closer,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Providers) private readonly providers: Providers,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(PromptWriter) private readonly writer: PromptWriter,
  ) {}

  async pull(forge: Forge, { number, task, session, ...start }: Order): Promise<HandedOver> {
    const named = session === undefined ? undefined : this.sessions.get(session);
    const pull = await this.reader.pull(forge, number);
    const { prompt, notices } = await this.prompts.of(forge, pull, task);
    const worktree = await this.worktrees.checkOut(forge, pull);
    if (named && named.checkout !== worktree.path) {
      await worktree.undo();
      const wayOut = 'Name a session that is, or none.';
      throw new BelayError('invalid_input', `"${named.name}" is not in the checkout of #${number}. ${wayOut}`);
    }
    const agent =
      named ??
      this.agentIn(worktree.path) ??
      (await this.open(worktree, { ...start, name: cardName(number, pull.title) }));
    return this.queue(agent, prompt, [...notices, ...worktree.notices]);
  }

  async issue(forge: Forge, { number, ...start }: Omit<Order, 'task' | 'session'>): Promise<HandedOver> {
    const issue = await this.reader.issue(forge, number);
    const name = cardName(number, issue.title);
    const worktree = await this.creator.create(forge.layout, {}, name);
    return this.queue(
      await this.open(worktree, { ...start, name }),
      this.writer.issue(number, issue),
      worktree.notices,
    );
  }

  private agentIn(checkout: string): SessionRecord | undefined {
    const takesPrompts = ({ provider, run }: SessionRecord) =>
      run.provider === provider && this.providers.get(provider).rungs.readiness?.read !== undefined;
    return this.sessions
      .all()
      .findLast((each) => each.checkout === checkout && (hasProcess(each) || isDozing(each)) && takesPrompts(each));
  }

  /** A start that fails, or gives something that takes no prompt, leaves neither a card nor a new worktree. */
  private async open(worktree: Created, start: Start): Promise<SessionRecord> {
    let opened: SessionRecord | undefined;
    try {
      opened = await this.launcher.open({ ...start, cwd: worktree.path }, { openedBy: null });
      this.deliveries.checkReachable(opened.id);
      return opened;
    } catch (error) {
      if (opened) await this.closer.forget((await this.closer.close(opened.id, 'user')).id);
      await worktree.undo();
      throw error;
    }
  }

  private queue({ id }: SessionRecord, prompt: string, notices: string[]): HandedOver {
    this.deliveries.add(id, prompt);
    return { session: toSession(this.sessions.get(id)), notices };
  }
}

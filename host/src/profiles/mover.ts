import path from 'node:path';
import { BelayError, messageOf, toErrorBody, type InstalledCli, type TerminalSize } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, Identities, Profiles } from '../accounts';
import { KeyedQueue, realFolder } from '../base';
import { Home } from '../home';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { Providers } from '../providers';
import { checkOptions, Closer, hasProcess, isInMidTurn, Launcher, Sessions, toSession } from '../sessions';
import type { SessionRecord } from '../sessions';
import { ConversationUsage } from '../usage';
import { copyConversation } from './copy-conversation';

/** What would be lost if the session's process ended now. */
function obstacleToMove(record: SessionRecord): string | undefined {
  const { draft, asShell, setup, conversationId, turns, queue } = toSession(record);
  if (!conversationId && turns > 0) return 'as its CLI has named no conversation to continue';
  if (!hasProcess(record)) return undefined;
  if (asShell) return 'while it runs a shell. Close it first';
  if (setup && setup !== 'finished') return 'while its setup script runs. Wait for that to end';
  if (isInMidTurn(record) || queue.some(({ status }) => status === 'sent'))
    return 'in mid-turn. Wait for the turn to end, or interrupt it';
  return draft ? 'while its prompt box holds a draft. Send or clear that first' : undefined;
}

/**
 * Continues a session in another account: ends its process, copies its conversation, changes its profile in one
 * write, and starts it again. The source is never changed, and the profile changes only once the copy is whole. So a
 * host that dies at any step leaves a card that resumes with all of its conversation, in one account or the other.
 */
@singleton()
export class Mover {
  private readonly moves = new KeyedQueue();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Closer) private readonly closer: Closer,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Identities) private readonly identities: Identities,
    @inject(Providers) private readonly providers: Providers,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(ConversationUsage) private readonly usage: ConversationUsage,
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  move(id: string, reference: string, size: TerminalSize | undefined): Promise<SessionRecord> {
    return this.moves.run(id, async () => {
      const { profile, ...clis } = await this.prepare(this.sessions.get(id), reference);
      // Asking the CLI took time, in which a turn may have begun.
      const before = this.movable(this.sessions.get(id));
      if (hasProcess(before)) await this.closer.close(id, 'shutdown');
      try {
        const notices = await this.sessions.exclusively(id, (record) => this.handOver(record, profile, clis));
        return await this.launcher.resume(id, { shell: false, fresh: false, size, notices });
      } catch (cause) {
        const outcome = await this.undo(before, size);
        const { code } = toErrorBody(cause);
        const message = `"${before.name}" was not moved, and ${outcome}. ${messageOf(cause)}`;
        throw new BelayError(code === 'internal' ? 'conflict' : code, message, { cause });
      }
    });
  }

  /** Finds out all that can be known while the session still runs. */
  private async prepare(record: SessionRecord, reference: string) {
    const { provider, project, name, options, conversationId } = record;
    const whyNot = this.accounts.whyNoProfiles(provider);
    if (whyNot) throw new BelayError('unsupported', `"${name}" cannot be moved. ${whyNot}`);
    const profile = this.profiles.resolve(provider, reference)?.id;
    if (profile === options.profile)
      throw new BelayError('wrong_state', `"${name}" is in the profile "${this.profiles.nameOf(profile)}" already.`);
    realFolder(this.movable(record).cwd);

    const to = await this.accounts.cli({ provider, profile, project });
    const loaded = this.providers.get(provider);
    const { lacks } = await this.providers.cli(loaded, { env: to.env, project });
    checkOptions(loaded, lacks, { args: [], resume: conversationId ?? undefined });
    await this.identities.requireLogin({ provider, profile }, to);
    // Not through `cli`, since the way out of a removed profile is a move.
    const { env } = await this.accounts.get({ provider, profile: options.profile, project });
    return { profile, from: { ...to, env }, to };
  }

  private movable(record: SessionRecord): SessionRecord {
    const obstacle = obstacleToMove(record);
    if (obstacle) throw new BelayError('wrong_state', `"${record.name}" cannot be moved ${obstacle}.`);
    return record;
  }

  /** Resolves with what the user should know. */
  private async handOver(
    record: SessionRecord,
    profile: string | undefined,
    clis: Record<'from' | 'to', InstalledCli>,
  ): Promise<string[]> {
    const { id, provider, cwd, conversationId, memory } = record;
    if (hasProcess(record)) throw new BelayError('wrong_state', 'It was resumed meanwhile. Try again.');
    await this.closer.endSurvivor(record);
    await this.bookUsage(record);
    const session = { sessionId: id, sessionDir: this.home.session(id), cwd, memory: structuredClone(memory) };
    const copies = await this.kernel.hooks.profile.handOver
      .get(provider)
      ?.promise({ ...session, ...clis, conversationId });
    const aside = path.join(this.home.setAside, `${id}-${Date.now()}`);
    const { setAside } = await copyConversation(copies ?? [], aside);
    this.sessions.update(id, ({ options, readings, tracker }) => ({
      options: { ...options, profile },
      // What it had read of its plan was the other account's.
      readings: { ...readings, quota: undefined, movedAfterTurn: tracker.turns },
    }));
    return setAside ? [`This profile held another version of the conversation, which is now in ${aside}.`] : [];
  }

  /** Once both accounts hold the conversation, nothing in it says which one paid for a response. */
  private async bookUsage({ provider, conversationId }: SessionRecord): Promise<void> {
    if (!conversationId || !this.providers.get(provider).rungs.usage) return;
    await this.usage
      .of({ provider, conversationId })
      .catch((err: unknown) => this.log.warn({ err }, 'usage was not read before a move'));
  }

  /** Puts the session back as it was, and says how that went. */
  private async undo(before: SessionRecord, size: TerminalSize | undefined): Promise<string> {
    const { id, options, readings } = before;
    const now = this.sessions.get(id);
    if (hasProcess(now)) return `runs in the profile "${this.profiles.nameOf(now.options.profile)}"`;
    this.sessions.update(id, () => ({ options, readings }));
    const where = `in the profile "${this.profiles.nameOf(options.profile)}"`;
    if (!hasProcess(before)) return `stays ${where}`;
    return this.launcher.resume(id, { shell: false, fresh: false, size }).then(
      () => `goes on ${where}`,
      () => `is parked ${where}, with its conversation`,
    );
  }
}

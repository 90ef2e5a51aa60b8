import { BelayError, MAX_TURNS_AT_A_TIME, type ConversationTarget, type OutputOf, type Turn } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { holderOf, problemOf, titleOf, Transcripts, type Reading, type ToldTurn, type TurnChoice } from '../history';
import { Providers } from '../providers';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';
import { ConversationUsage } from '../usage';
import { turnOfSpan } from './match-turns';
import { TurnSnapshots } from './turn-snapshots';
import { TurnSpans } from './turn-spans';

interface Opened {
  provider: string;
  holder: SessionRecord | undefined;
  /** Nothing for a session that has had no prompt. */
  reading: Reading | undefined;
}

/** A conversation's turns, with what Belay knows about each beside the transcript. */
@singleton()
export class Turns {
  constructor(
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(TurnSnapshots) private readonly snapshots: TurnSnapshots,
    @inject(TurnSpans) private readonly spans: TurnSpans,
    @inject(ConversationUsage) private readonly usage: ConversationUsage,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Providers) private readonly providers: Providers,
  ) {}

  /** It throws for a transcript that is gone or cannot be read. */
  async open(target: ConversationTarget, choice: TurnChoice): Promise<Opened> {
    const holder = 'session' in target ? this.sessions.get(target.session) : holderOf(this.sessions.all(), target);
    const key = 'session' in target ? undefined : target;
    const provider = holder?.provider ?? key?.provider ?? '';
    const reading = holder
      ? await this.transcripts.ofSession(holder, choice)
      : key && (await this.transcripts.stored(key, choice));
    if (reading?.conversation.turns) return { provider, holder, reading };

    const problem = reading && problemOf(reading.conversation);
    if (problem) throw new BelayError('unsupported', `${problem} Its own CLI may still open it.`);
    if (holder && !this.hasHadTurns(holder)) return { provider, holder, reading: undefined };
    const { name } = this.providers.get(provider).plugin;
    throw reading
      ? new BelayError(
          'unsupported',
          `${reading.conversation.file} holds no prompt in a format that Belay knows. ${name} may still open it.`,
        )
      : new BelayError(
          'not_found',
          `${name} has no transcript of ${key?.conversationId ?? holder?.conversationId}. It may have been deleted, or be in another profile.`,
        );
  }

  async page(target: ConversationTarget, choice: TurnChoice): Promise<OutputOf<'conversations.turns'>> {
    const { provider, holder, reading } = await this.open(target, choice);
    const indexed = reading?.conversation;
    const { title, titleSource } = titleOf(indexed, holder);
    return {
      conversation: {
        provider,
        profile: holder ? (holder.options.profile ?? null) : (indexed?.profile ?? null),
        conversationId: indexed?.conversationId ?? holder?.conversationId ?? null,
        title: titleSource === 'default' ? null : title,
        cwd: holder?.cwd ?? indexed?.cwd ?? null,
        turns: indexed?.turns ?? 0,
        instructionsLength: indexed?.instructionsLength ?? null,
        canBranch: this.providers.get(provider).rungs.conversation?.branch !== undefined,
        notices: [(indexed && problemOf(indexed)) ?? []].flat(),
      },
      turns: reading ? await this.described(reading, holder) : [],
    };
  }

  /** Nulls where no transcript tells. */
  async exchange(session: string, turn: number): Promise<OutputOf<'conversations.exchange'>> {
    const record = this.sessions.get(session);
    const conversationId = this.spans.conversationAt(record.id, turn) ?? null;
    const read = (from: number) =>
      this.transcripts.ofSession({ ...record, conversationId }, { from, limit: 1 }).catch(() => undefined);
    const { times = [] } = (await read(1)) ?? {};
    const spans = this.spans.of(conversationId ?? '');
    const own = spans.find((span) => span.session === record.id && span.turn === turn);
    const number = own && turnOfSpan(own, times, spans);
    const [told] = (number && (await read(number))?.turns) || [];
    return { prompt: told?.prompt ?? null, answer: told?.answer ?? null };
  }

  /** Every turn, or those before one, as the transcript tells them. */
  async all(target: ConversationTarget, before = Infinity): Promise<{ title: string; turns: ToldTurn[] }> {
    const turns: ToldTurn[] = [];
    for (;;) {
      const { holder, reading } = await this.open(target, { from: turns.length + 1, limit: MAX_TURNS_AT_A_TIME });
      turns.push(...(reading?.turns ?? []));
      if (!reading?.turns.length || turns.length >= Math.min(reading.conversation.turns, before - 1))
        return { title: titleOf(reading?.conversation, holder).title, turns: turns.slice(0, before - 1) };
    }
  }

  private async described(reading: Reading, holder: SessionRecord | undefined): Promise<Turn[]> {
    const snapshots = await this.snapshots.of(reading, holder);
    const [changed, costs] = await Promise.all([
      this.snapshots.filesChanged(snapshots.flatMap((each) => each ?? [])),
      this.costsOf(reading),
    ]);
    return reading.turns.map(({ turn, prompt, answer, at, steps, stopped, compacted, files }, index) => {
      const snapshot = snapshots[index];
      const inSnapshots = snapshot && changed.get(snapshot);
      return {
        ...{ turn, prompt, answer, at, steps, stopped, compacted },
        files: inSnapshots ?? files,
        costUsd: costs[index] ?? null,
        diff: inSnapshots ? { session: snapshot.session, turn: snapshot.turn } : null,
      };
    });
  }

  /** What was used from each prompt up to the next. A turn is worth showing without it. */
  private async costsOf({ conversation, turns, times }: Reading): Promise<(number | null)[]> {
    const first = turns[0]?.turn ?? 1;
    const starts = times.slice(first - 1, first + turns.length);
    if (!starts.every((at) => at !== null)) return [];
    return this.usage.costsFrom(conversation, starts).catch(() => []);
  }

  /** A card that runs may have begun a new conversation, which has no transcript yet. */
  private hasHadTurns(record: SessionRecord): boolean {
    const { conversationId, tracker } = record;
    if (!conversationId) return false;
    return hasProcess(record) ? this.spans.of(conversationId).length > 0 : tracker.turns > 0;
  }
}

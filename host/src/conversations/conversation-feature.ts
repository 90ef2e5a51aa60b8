import { inject, singleton } from 'tsyringe';
import { FORGOTTEN_TABLE, HistoryOperations } from '../history';
import type { Handlers } from '../operations';
import { toSession } from '../sessions';
import type { Migration } from '../store';
import { Families } from './families';
import { Forker } from './forker';
import { LastAnswers } from './last-answers';
import { Titles } from './titles';
import { TURN_SPANS_TABLE, TurnSpans } from './turn-spans';
import { conversationText } from './turn-text';
import { Turns } from './turns';

export const conversationsMigration: Migration = { version: 13, sql: FORGOTTEN_TABLE + TURN_SPANS_TABLE };

@singleton()
export class ConversationFeature {
  constructor(
    @inject(HistoryOperations) private readonly history: HistoryOperations,
    @inject(Turns) private readonly turns: Turns,
    @inject(Forker) private readonly forker: Forker,
    @inject(TurnSpans) private readonly spans: TurnSpans,
    @inject(Families) private readonly families: Families,
    @inject(Titles) private readonly titles: Titles,
    @inject(LastAnswers) private readonly lastAnswers: LastAnswers,
  ) {}

  readonly handlers = {
    ...this.history.handlers,
    'conversations.turns': ({ of, ...choice }) => this.turns.page(of, choice),
    'conversations.exchange': ({ session, turn }) => this.turns.exchange(session, turn),
    'conversations.export': async ({ of }) => {
      const { title, turns } = await this.turns.all(of);
      return { title, markdown: conversationText(title, turns) };
    },
    'sessions.lastAnswer': async ({ session }) => ({ text: await this.lastAnswers.of(session) }),
    'sessions.fork': async (wish) => toSession(await this.forker.fork(wish)),
  } satisfies Handlers;

  start(): void {
    for (const part of [this.spans, this.families, this.titles]) part.start();
  }
}

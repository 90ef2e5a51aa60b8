import { BelayError, MAX_PROMPT_LENGTH, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../../base';
import type { CheckoutLayout } from '../../checkouts';
import { Deliveries } from '../../delivery';
import { Blobs, decodeText, linesOf, MAX_TEXT_BYTES } from '../../diffs';
import { Sessions } from '../../sessions';
import { Settings } from '../../settings';
import { TerminalOperations } from '../../terminals';
import { CommentPlacer } from './comment-placer';
import { promptFor } from './comment-prompt';
import { CommentTable } from './comment-table';

/** Enough to find the place by. The agent can read the rest. */
const MAX_QUOTE_LENGTH = 3000;

function quoteOf(lines: string[]): string {
  const quote = lines.join('').replaceAll('\r\n', '\n').replace(/\n$/, '');
  return quote.length > MAX_QUOTE_LENGTH ? `${quote.slice(0, MAX_QUOTE_LENGTH)}…` : quote;
}

/** Takes comments, and hands them to an agent. */
@singleton()
export class Comments {
  /** So that two windows cannot send the same batch. */
  private readonly sending = new KeyedQueue();

  constructor(
    @inject(CommentTable) private readonly table: CommentTable,
    @inject(CommentPlacer) private readonly placer: CommentPlacer,
    @inject(Blobs) private readonly blobs: Blobs,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(TerminalOperations) private readonly terminals: TerminalOperations,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  async add(checkout: string, { file, side, blob, first, last, text }: ParsedInputOf<'review.comment'>) {
    if ((await this.blobs.largestOf(checkout, [blob])) > MAX_TEXT_BYTES)
      throw new BelayError('too_large', `${file} is too large to comment on. Tell the agent in a prompt.`);
    const lines = linesOf(decodeText(await this.blobs.read(checkout, blob)));
    if (first > last || last > lines.length)
      throw new BelayError('invalid_input', `${file} has no lines ${first} to ${last}. Its last is ${lines.length}.`);
    const quote = quoteOf(lines.slice(first - 1, last));
    return { id: this.table.add(checkout, { path: file, side, blob, first, last, quote, text }) };
  }

  /** Resolves with how many there were. They stay, as sent, to be checked against what the agent then does. */
  send(layout: CheckoutLayout, to: string, insert: boolean): Promise<number> {
    const { checkout } = layout;
    const { id: session, cwd } = this.sessions.get(to);
    return this.sending.run(checkout, async () => {
      const batch = (await this.placer.place(layout)).filter(({ sent }) => !sent);
      if (batch.length === 0) throw new BelayError('wrong_state', 'No comment is waiting to be sent. Write one first.');
      const text = promptFor(batch, this.settings.get('agents.language'), cwd === checkout ? undefined : checkout);
      if (text.length > MAX_PROMPT_LENGTH)
        throw new BelayError('too_large', 'These comments are too long for one prompt. Shorten or delete some.');
      if (insert) await this.terminals.insert(session, text);
      this.table.markSent(
        batch.map(({ id }) => id),
        () => (insert ? null : this.deliveries.add(session, text).id),
      );
      return batch.length;
    });
  }
}

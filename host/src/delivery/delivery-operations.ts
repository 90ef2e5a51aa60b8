import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Providers } from '../providers';
import { describeQueue, queuedPrompt, Sessions, type QueuedPrompt, type SessionRecord } from '../sessions';

const MAX_QUEUED = 50;

function promptIn({ queue, name }: SessionRecord, id: string): QueuedPrompt {
  const prompt = queue.find((each) => each.id === id);
  if (!prompt)
    throw new BelayError('not_found', `"${name}" has no prompt ${id} in its queue. It may have been delivered.`);
  if (prompt.status === 'sent')
    throw new BelayError('wrong_state', 'That prompt has been typed already. Look at the terminal.');
  return prompt;
}

@singleton()
export class DeliveryOperations {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Providers) private readonly providers: Providers,
  ) {}

  readonly handlers = {
    'delivery.enqueue': ({ session, text }) => {
      const { id, name, provider, queue, tracker } = this.sessions.get(session);
      const { plugin, rungs } = this.providers.get(provider);
      if (!rungs.readiness?.read) {
        throw new BelayError(
          'unsupported',
          `Belay cannot see when ${plugin.name} is ready for a prompt. Use \`belay keys\`.`,
        );
      }
      if (queue.length >= MAX_QUEUED)
        throw new BelayError('too_large', `"${name}" has ${MAX_QUEUED} prompts queued. Cancel some first.`);
      const prompt = queuedPrompt(text);
      const [delivery] = describeQueue({ queue: [...queue, prompt], tracker }).slice(-1);
      this.sessions.update(id, () => ({ queue: [...queue, prompt] }));
      return { ...prompt, reason: delivery?.reason ?? 'behind' };
    },

    'delivery.list': ({ session }) => describeQueue(this.sessions.get(session)),

    'delivery.cancel': ({ session, id }) => {
      const record = this.sessions.get(session);
      const prompt = promptIn(record, id);
      this.sessions.update(record.id, ({ queue }) => ({ queue: queue.filter((each) => each !== prompt) }));
      return {};
    },

    'delivery.retry': ({ session, id }) => {
      const record = this.sessions.get(session);
      const prompt = promptIn(record, id);
      this.sessions.update(record.id, ({ queue }) => ({
        queue: [...queue.filter((each) => each !== prompt), { ...prompt, status: 'queued' }],
      }));
      return {};
    },
  } satisfies Handlers;
}

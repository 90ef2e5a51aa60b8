import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Controls } from '../control';
import type { Handlers } from '../operations';
import { describeQueue, Sessions, type QueuedPrompt, type SessionRecord } from '../sessions';
import { Deliveries } from './deliveries';

function promptIn({ queue, name }: SessionRecord, id: string): QueuedPrompt {
  const prompt = queue.find((each) => each.id === id);
  if (!prompt)
    throw new BelayError('not_found', `"${name}" has no prompt ${id} in its queue. It may have been delivered.`);
  if (prompt.status === 'sent')
    throw new BelayError('wrong_state', 'That prompt has been sent already. Look at the terminal.');
  return prompt;
}

@singleton()
export class DeliveryOperations {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Controls) private readonly controls: Controls,
  ) {}

  readonly handlers = {
    'delivery.enqueue': ({ session, text }) => this.deliveries.add(session, text),

    'delivery.command': ({ session, text }) => {
      this.controls.require(this.sessions.get(session), 'command');
      return this.deliveries.add(session, text, { isCommand: true });
    },

    'delivery.list': ({ session }) => describeQueue(this.sessions.get(session)),

    'delivery.cancel': ({ session, id }) => {
      const record = this.sessions.get(session);
      this.deliveries.settle(record.id, promptIn(record, id), 'cancelled');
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

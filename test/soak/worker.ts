import { once } from 'node:events';
import { eventually } from '../rig/waiting';
import { ticketIn } from '../relay/office';

/** What a fault makes of a call. Any other refusal stands. */
const PASSING = ['storage_unavailable', 'keeper_unavailable', undefined];

/** Repeats a call that is harmless to repeat until the host takes it. */
export function persistently(call, what) {
  const passOver = (error) =>
    PASSING.includes(error.code) || error.name !== 'BelayError' ? undefined : Promise.reject(error);
  return eventually(() => call().catch(passOver), what);
}

/** Works like an agent, with no regard for the host: it takes each task, replies, and ends its turn. */
export class Worker {
  isStopped = false;

  constructor(colleague, received) {
    this.colleague = colleague;
    this.work(received).catch((error) => (this.failure = error));
  }

  async work(received) {
    const { colleague } = this;
    const { stub, call } = colleague;
    for (let taken = 0; ; taken++) {
      while (!colleague.prompts[taken] && !this.isStopped) await once(stub, 'update');
      if (this.isStopped) return;
      const prompt = colleague.prompts[taken];
      const [ticket, number] = [ticketIn(prompt), Number(/Task (\d+)$/.exec(prompt)?.[1])];
      received.set(number, (received.get(number) ?? 0) + 1);
      await stub.show('thinking');
      await stub.report({ type: 'promptSubmitted' });
      const reply = { ticket, text: `Result ${number}`, key: `reply-${ticket}` };
      await persistently(() => call('errands.reply', reply), `the reply to task ${number}`);
      await stub.show('> ');
      await stub.report({ type: 'turnEnded', outcome: 'done', answer: 'Replied.' });
    }
  }

  stop() {
    this.isStopped = true;
    this.colleague.stub.emit('update');
  }
}

import { eventually } from '../rig/waiting';
import { persistently } from './worker';

let lastTask = 0;
let lastWrite = 0;

/** One round's errands, two at a time to each agent, and a stream of small writes beside them. */
export class Traffic {
  /** Each errand that the host has acknowledged, with its `number`. */
  errands = [];
  /** The number of the last write that it has acknowledged. */
  written = lastWrite;
  finished = 0;
  isOver = false;

  constructor(world) {
    this.world = world;
    const lanes = [...world.workers, ...world.workers].map(({ colleague }) => this.sendTo(colleague));
    this.running = Promise.all(lanes);
    // `stop` rethrows it.
    this.running.catch(() => (this.isOver = true));
  }

  async sendTo(agent) {
    const { office, belay, bystander } = this.world;
    while (!this.isOver) {
      const number = ++lastTask;
      const send = () => office.send(agent, `Task ${number}`, { key: `task-key-${number}` });
      const sent = await persistently(send, `task ${number} to be taken`).catch((error) => {
        if (!this.mayLoseAgents || error.code !== 'wrong_state') throw error;
      });
      if (!sent) return;
      this.errands.push({ number, ticket: sent.ticket });
      await this.write(belay, bystander);
      const wait = async () => (await belay.call('errands.wait', { ticket: sent.ticket, timeoutSeconds: 5 })).news;
      await persistently(wait, `task ${number} to ${agent.id} to end`);
      this.finished += 1;
    }
  }

  /** One at a time, so that the last that was acknowledged is the one that must stand. */
  async write(belay, { id }) {
    if (this.isWriting) return;
    this.isWriting = true;
    const number = ++lastWrite;
    await persistently(() => belay.call('sessions.rename', { session: id, name: `write ${number}` }), 'a write');
    this.written = number;
    this.isWriting = false;
  }

  /** Resolves once so many more errands have ended. */
  flows(count) {
    const wanted = this.finished + count;
    return eventually(() => this.finished >= wanted || this.isOver, `${count} more errands to end`);
  }

  stop() {
    this.isOver = true;
    return this.running;
  }
}

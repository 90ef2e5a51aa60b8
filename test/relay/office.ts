import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

const PASTE = /\x1b\[200~(.*?)\x1b\[201~\r/gs;

export const promptsTo = (stub) => [...stub.input.matchAll(PASTE)].map(([, text]) => text);
export const ticketIn = (prompt) => /^\[Belay errand (\w+)/.exec(prompt)?.[1];

/** A stub agent that takes prompts and finishes turns when the test says so. It serves as its session. */
class Colleague {
  taken = 0;

  constructor(belay, stub) {
    Object.assign(this, { belay, stub, id: stub.id, call: belay.clientWith(() => stub.env.BELAY_TOKEN) });
  }

  get prompts() {
    return promptsTo(this.stub);
  }

  /** Runs `belay` as this session. */
  run(...words) {
    const options = typeof words.at(-1) === 'object' ? words.pop() : {};
    return this.belay.run(...words, { ...options, env: { BELAY_TOKEN: this.stub.env.BELAY_TOKEN } });
  }

  send({ id }, text, more = {}) {
    return this.call('errands.send', { session: id, text, ...more });
  }

  async begin() {
    await this.stub.show('thinking');
    await this.call('sessions.report', { events: [{ type: 'promptSubmitted' }] });
  }

  /** Waits for the next prompt, starts its turn, and resolves with its text. */
  async take() {
    const prompt = await this.stub.when(() => this.prompts[this.taken]);
    this.taken += 1;
    const { queue } = await this.belay.call('sessions.show', { session: this.id });
    await this.begin();
    await this.belay.until(this, (now) => now.queue.every(({ id }) => id !== queue[0]?.id));
    return prompt;
  }

  async finish(end = {}) {
    await this.stub.show('> ');
    await this.call('sessions.report', { events: [{ type: 'turnEnded', outcome: 'done', ...end }] });
  }
}

/** A Belay with stub agents that work for each other. */
export class Office {
  belay = new Belay();
  stubs = new Stubs(this.belay);

  /** Brings a session's stub to its prompt. */
  async meet(session) {
    const stub = await this.stubs.next(session);
    await stub.write('\x1b[?2004h> ');
    await this.belay.until(stub, { state: 'ready' });
    return new Colleague(this.belay, stub);
  }

  async hire(name, options = {}) {
    return this.meet(await this.belay.open({ provider: 'stub', name, ...options }));
  }

  send({ id }, text, more = {}) {
    return this.belay.call('errands.send', { session: id, text, ...more });
  }

  show({ ticket }) {
    return this.belay.call('errands.show', { ticket });
  }

  /** Resolves with an errand once it has ended, without collecting it. */
  async ended({ ticket }) {
    return (await this.belay.call('errands.wait', { ticket, timeoutSeconds: 45 })).errand;
  }

  set(key, value) {
    return this.belay.call('settings.set', { key, value });
  }
}

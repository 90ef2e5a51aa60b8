import { EventEmitter, once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { whenever } from '../waiting';
import type { Answer, Dialect, Purpose, Question, Usage } from './exchange';
import { positionIn, replyOnTheSide, replyToTurn, type Step } from './script';

export interface RecordedRequest extends Question {
  purpose: Purpose;
  /** The latest prompt in it. */
  prompt: string;
  /** What has been billed for it so far. A failure costs nothing. */
  usage: Usage;
}

export const FAILURE_MESSAGES = { error: 'The scripted model failed.', limit: 'The scripted limit is reached.' };

const tokensIn = (text: string) => Math.ceil(text.length / 4);

/** Bills as a provider with a prompt cache does: the last entry is fresh, and what an earlier reply saw is read back. */
function inputUsage({ entries }: Question): Usage {
  const tokens = (from: number, to?: number) => entries.slice(from, to).reduce((n, { text }) => n + tokensIn(text), 0);
  const lastReply = entries.findLastIndex(({ role }) => role === 'assistant');
  const cached = Math.max(0, lastReply);
  return { freshInput: tokens(-1), cacheRead: tokens(0, cached), cacheWrite: tokens(cached, -1), output: 0 };
}

/** A model on loopback that does what the prompt's directives say. */
export class ModelServer extends EventEmitter {
  readonly requests: RecordedRequest[] = [];
  private readonly dialects = new Map<string, Dialect>();
  private readonly holds = new Set<{ name: string; release(): void }>();
  private readonly server = http.createServer((request, response) => {
    this.serve(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(400).end(`The scripted model cannot read this request: ${error}`);
    });
  });

  static async start(): Promise<ModelServer> {
    const model = new ModelServer().setMaxListeners(0);
    await once(model.server.listen(0, '127.0.0.1'), 'listening');
    return model;
  }

  /** The base URL under which it speaks to one CLI. */
  urlFor(cli: string, dialect: Dialect): string {
    this.dialects.set(`/${cli}${dialect.protocol.path}`, dialect);
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/${cli}`;
  }

  /** The first request, past or to come, that passes a test or is a turn whose prompt holds a string. */
  request(wanted: string | ((request: RecordedRequest) => boolean)): Promise<RecordedRequest> {
    const passes = (each: RecordedRequest) =>
      typeof wanted === 'string' ? each.purpose === 'turn' && each.prompt.includes(wanted) : wanted(each);
    const seen = () => this.requests.map(({ purpose, prompt }) => `${purpose}: ${prompt.slice(0, 200)}`).join('\n');
    const failure = () => `The model was never asked ${wanted}. It was asked:\n${seen()}`;
    return whenever(this, 'request', () => this.requests.find(passes), failure);
  }

  /** Resolves once a reply stands at `@hold(name)`. */
  held(name: string): Promise<{ release(): void }> {
    const find = () => [...this.holds].find((hold) => hold.name === name);
    return whenever(this, 'hold', find, () => `No reply came to @hold(${name}).`);
  }

  /** Lets a reply go on from `@hold(name)`, once it has come there. */
  async release(name: string): Promise<void> {
    (await this.held(name)).release();
  }

  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async serve(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const dialect = this.dialects.get(request.url?.split('?')[0] ?? '');
    // A HEAD is a CLI's check that the API can be reached.
    if (!dialect) return void response.writeHead(request.method === 'HEAD' ? 200 : 404).end();
    const hungUp = new AbortController();
    response.on('close', () => hungUp.abort());

    const { protocol } = dialect;
    const question = protocol.read(await json(request));
    const position = positionIn(question.entries, dialect);
    const { prompt } = position;
    const purpose = dialect.purposeOf(question, prompt);
    const steps =
      purpose === 'turn'
        ? replyToTurn(position, dialect, question.tools)
        : replyOnTheSide(purpose, prompt, question.jsonFields);
    const failure = steps.find((step) => step.type === 'fail')?.failure;
    const usage = inputUsage(failure ? { ...question, entries: [] } : question);
    this.requests.push({ ...question, purpose, prompt, usage });
    this.emit('request');
    if (failure) return protocol.fail(response, failure, FAILURE_MESSAGES[failure]);

    const answer = protocol.answer(response, question, usage);
    for (const step of steps) await this.play(step, { answer, usage, signal: hungUp.signal });
    answer.end(usage);
  }

  private async play(step: Step, reply: { answer: Answer; usage: Usage; signal: AbortSignal }): Promise<void> {
    const { answer, usage, signal } = reply;
    signal.throwIfAborted();
    switch (step.type) {
      case 'say':
        usage.output += tokensIn(step.text);
        return answer.text(step.text);
      case 'call':
        usage.output += tokensIn(JSON.stringify(step.call));
        return answer.toolCall(step.call);
      case 'slow':
        for (let second = 1; second <= step.seconds; second++) {
          await this.play({ type: 'say', text: `Step ${second} of ${step.seconds}.\n` }, reply);
          await delay(1000, undefined, { signal });
        }
        return;
      case 'hold':
        return this.hold(step.name, signal);
    }
  }

  private hold(name: string, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const release = () => {
        this.holds.delete(hold);
        resolve();
      };
      const hold = { name, release };
      signal.addEventListener('abort', release);
      this.holds.add(hold);
      this.emit('hold');
    });
  }
}

import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { promisify } from 'node:util';
import { codeOf } from '@belay/sdk';
import { isMissing, pollFor } from '../base';
import type { Home } from '../home';

const { O_NONBLOCK, O_RDONLY, O_RDWR, O_WRONLY } = fs.constants;

/** A browser that is still starting answers late, and one whose policy forbids DevTools never does. */
const REPLY_TIMEOUT_MS = 10_000;

interface Commands {
  'Browser.close': object;
  'SystemInfo.getProcessInfo': { processInfo: { id: number }[] };
  'Target.getTargets': { targetInfos: { targetId: string; type: string; url: string }[] };
  'Target.activateTarget': object;
  'Target.closeTarget': object;
  'Target.attachToTarget': { sessionId: string };
  'Target.detachFromTarget': object;
  'Runtime.evaluate': object;
}

/**
 * The DevTools protocol of the app window's browser, which is the one way to raise its window on every desktop.
 * A debugging port would be open to every user of the machine, so it runs over two named pipes in the home. The
 * browser holds both ends of each, and thus outlives the command that started it. One caller speaks at a time.
 */
export class DevToolsPipe {
  private readonly commands = path.join(this.home.run, 'browser.in');
  private readonly replies = path.join(this.home.run, 'browser.out');

  constructor(private readonly home: Home) {}

  /** Whether a browser holds the pipes. */
  get isServed(): boolean {
    return this.write('');
  }

  /** The descriptors that a new browser takes as its third and fourth. The caller closes them. */
  async openForBrowser(): Promise<number[]> {
    const pipes = [this.commands, this.replies];
    for (const pipe of pipes) fs.rmSync(pipe, { force: true });
    await promisify(execFile)('mkfifo', ['-m', '600', ...pipes]);
    return pipes.map((pipe) => fs.openSync(pipe, O_RDWR));
  }

  /** Resolves with nothing when the browser refuses, has gone or does not answer. */
  async send<Method extends keyof Commands>(
    method: Method,
    params: object = {},
    sessionId?: string,
  ): Promise<Commands[Method] | undefined> {
    // The pipe may still hold replies that an earlier caller did not wait for.
    const id = randomInt(1, 2 ** 31);
    if (!this.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)) return undefined;
    const pipe = fs.openSync(this.replies, O_RDONLY | O_NONBLOCK);
    const decoder = new StringDecoder();
    let received = '';
    const findReply = () => {
      received += decoder.write(readAvailable(pipe));
      return received
        .split('\0')
        .slice(0, -1)
        .find((message) => message.startsWith(`{"id":${id},`));
    };
    try {
      const reply = await pollFor(() => findReply() ?? !this.isServed, { timeoutMs: REPLY_TIMEOUT_MS, everyMs: 10 });
      return typeof reply === 'string' ? (JSON.parse(reply) as { result?: Commands[Method] }).result : undefined;
    } finally {
      fs.closeSync(pipe);
    }
  }

  /** Returns false when nobody reads. */
  private write(text: string): boolean {
    let pipe: number | undefined;
    try {
      pipe = fs.openSync(this.commands, O_WRONLY | O_NONBLOCK);
      if (text) fs.writeSync(pipe, text);
      return true;
    } catch (error) {
      if (isMissing(error) || ['ENXIO', 'EPIPE', 'EAGAIN'].includes(codeOf(error) ?? '')) return false;
      throw error;
    } finally {
      if (pipe !== undefined) fs.closeSync(pipe);
    }
  }
}

function readAvailable(pipe: number): Buffer {
  const buffer = Buffer.alloc(64 * 1024);
  try {
    return buffer.subarray(0, fs.readSync(pipe, buffer));
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') return Buffer.alloc(0);
    throw error;
  }
}

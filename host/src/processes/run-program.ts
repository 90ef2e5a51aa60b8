import { spawn } from 'node:child_process';
import { BelayError, type RunOptions, type RunResult } from '@belay/sdk';

const DEFAULT_TIMEOUT_MS = 5000;
const MAX_OUTPUT_LENGTH = 64 * 1024 * 1024;
/** A daemon that the program left behind can hold its pipes open for good. */
const DRAIN_MS = 2000;

export interface ProgramOptions extends RunOptions {
  signal?: AbortSignal;
  /** How standard output is read. `latin1` gives one character for each byte, and so loses none. */
  encoding?: 'utf8' | 'latin1';
  /** Hears standard error as it comes, where a program reports its progress. */
  onStderr?: (text: string) => void;
}

/** Runs a program to its end. Any exit status is a result; only failing to start, or running too long, rejects. */
export function runProgram(command: string, args: readonly string[], options: ProgramOptions): Promise<RunResult> {
  const { cwd, env, input = '', holdInputUntil, timeoutMs = DEFAULT_TIMEOUT_MS, signal, onStderr } = options;
  const encodings = { stdout: options.encoding ?? 'utf8', stderr: 'utf8' } as const;
  return new Promise((resolve, reject) => {
    // In a session of its own, it has no terminal to ask for a password on, and can be ended with its children.
    const child = spawn(command, args, { cwd, env, detached: true });
    // One that did not start may have no pipes either, as when descriptors have run out.
    if (child.pid === undefined) return void child.on('error', reject);
    const group = -child.pid;
    const output = { stdout: '', stderr: '' };
    const finish = (settle: () => void) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      settle();
    };
    const kill = (error: Error) => {
      try {
        process.kill(group, 'SIGKILL');
      } catch {
        // It has just ended.
      }
      finish(() => reject(error));
    };
    const cancel = () => kill(new Error(`${command} was cancelled`));
    let timer = setTimeout(
      () => kill(new BelayError('timeout', `${command} did not finish within ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    signal?.addEventListener('abort', cancel);

    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding(encodings[name]).on('data', (text: string) => {
        output[name] += text;
        if (name === 'stderr') onStderr?.(text);
        if (output[name].length > MAX_OUTPUT_LENGTH) kill(new Error(`${command} printed too much`));
      });
    }
    const done = () => finish(() => resolve({ exitCode: child.exitCode ?? 1, ...output }));
    child.on('close', done);
    child.on('exit', () => {
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(done), DRAIN_MS).unref();
    });
    // A program may exit without reading its input.
    child.stdin.on('error', () => undefined).write(input);
    if (!holdInputUntil) return void child.stdin.end();
    child.stdout.on('data', () => {
      try {
        if (holdInputUntil(output.stdout)) child.stdin.end();
      } catch (cause) {
        kill(new Error(`The output of ${command} could not be read`, { cause }));
      }
    });
  });
}

import { execFile } from 'node:child_process';
import type { RunOptions, RunResult } from '@belay/sdk';

const DEFAULT_TIMEOUT_MS = 5000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** Runs a program to its end. Any exit status is a result; only failing to start, or running too long, rejects. */
export function runProgram(
  command: string,
  args: readonly string[],
  {
    cwd,
    env,
    input = '',
    holdInputUntil,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    signal,
  }: RunOptions & { signal?: AbortSignal },
): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const options = {
      cwd,
      env,
      signal,
      timeout: timeoutMs,
      killSignal: 'SIGKILL',
      maxBuffer: MAX_OUTPUT_BYTES,
    } as const;
    const child = execFile(command, args, options, (error, stdout, stderr) => {
      const exitCode = error ? error.code : 0;
      if (typeof exitCode === 'number') resolve({ exitCode, stdout, stderr });
      else if (error?.killed) reject(new Error(`${command} did not finish within ${timeoutMs / 1000} s`));
      else reject(new Error(`${command} failed: ${exitCode ?? error?.signal}`, { cause: error }));
    });
    // A program may exit without reading its input.
    child.stdin?.on('error', () => undefined).write(input);
    if (!holdInputUntil) return void child.stdin?.end();
    let output = '';
    child.stdout?.on('data', (chunk: string) => {
      try {
        if (holdInputUntil((output += chunk))) child.stdin?.end();
      } catch (cause) {
        reject(new Error(`The output of ${command} could not be read`, { cause }));
        child.kill('SIGKILL');
      }
    });
  });
}

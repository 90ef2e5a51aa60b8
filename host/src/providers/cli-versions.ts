import fs from 'node:fs';
import os from 'node:os';
import type { Environment } from '@belay/sdk';
import { singleton } from 'tsyringe';
import { runProgram } from '../processes';

const VERSION_TIMEOUT_MS = 15_000;

/** Asks a CLI for its version, once for each state of its file. */
@singleton()
export class CliVersions {
  private readonly known = new Map<string, Promise<string | undefined>>();

  of(binary: string, args: readonly string[], env: Environment): Promise<string | undefined> {
    const { ino, mtimeMs, size } = fs.statSync(binary);
    const key = [binary, ino, mtimeMs, size].join('\0');
    const version = this.known.get(key) ?? this.ask(binary, args, env, () => this.known.delete(key));
    this.known.set(key, version);
    return version;
  }

  private async ask(binary: string, args: readonly string[], env: Environment, forget: () => void) {
    const result = await runProgram(binary, args, { env, cwd: os.tmpdir(), timeoutMs: VERSION_TIMEOUT_MS }).catch(
      () => undefined,
    );
    const version =
      result?.exitCode === 0 ? /\d+\.\d+(\.\d+)?(-[\w.]+)?/.exec(result.stdout + result.stderr)?.[0] : undefined;
    if (!version) forget();
    return version;
  }
}

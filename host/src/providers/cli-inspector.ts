import fs from 'node:fs';
import os from 'node:os';
import type { Environment, Lacks } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel, type LoadedPlugin } from '../kernel';
import { LOG, type Log } from '../log';
import { runProgram } from '../processes';

const VERSION_TIMEOUT_MS = 30_000;

export interface CliFacts {
  version: string | undefined;
  lacks: Lacks;
}

async function askVersion(binary: string, args: readonly string[], env: Environment): Promise<string | undefined> {
  const { exitCode, stdout, stderr } = await runProgram(binary, args, {
    env,
    cwd: os.homedir(),
    timeoutMs: VERSION_TIMEOUT_MS,
  });
  if (exitCode !== 0) throw new Error(`${binary} ${args.join(' ')} exited with ${exitCode}`);
  return /\d+\.\d+(\.\d+)?(-[\w.]+)?/.exec(`${stdout}\n${stderr}`)?.[0];
}

/** Asks a CLI for its version and its plugin for what that version lacks, once for each state of the two. */
@singleton()
export class CliInspector {
  private readonly known = new WeakMap<LoadedPlugin, Map<string, Promise<CliFacts>>>();

  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(LOG) private readonly log: Log,
  ) {}

  inspect(loaded: LoadedPlugin, binary: string, env: Environment): Promise<CliFacts> {
    const known = this.known.get(loaded) ?? new Map<string, Promise<CliFacts>>();
    this.known.set(loaded, known);
    // An npm package's files all carry one fixed date, so only the inode's own change time shows an update.
    const { ino, ctimeMs } = fs.statSync(binary);
    const key = [binary, ino, ctimeMs].join('\0');
    const facts = known.get(key) ?? this.ask(loaded, binary, env, () => known.delete(key));
    known.set(key, facts);
    return facts;
  }

  /** A CLI that does not answer is taken for a current one, and asked again next time. */
  private async ask(
    { plugin, rungs }: LoadedPlugin,
    binary: string,
    env: Environment,
    forget: () => void,
  ): Promise<CliFacts> {
    const unknown = (err: unknown) => {
      this.log.warn({ err, binary }, 'a CLI could not be inspected');
      forget();
      return undefined;
    };
    const { versionArgs } = rungs.spawn;
    const version = versionArgs && (await askVersion(binary, versionArgs, env).catch(unknown));
    const lacks = await this.kernel.hooks.spawn.lacks.get(plugin.id)?.promise({ binary, version, env }).catch(unknown);
    return { version, lacks: lacks ?? {} };
  }
}

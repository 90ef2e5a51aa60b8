import fs from 'node:fs';
import { BelayError, codeOf, type Environment, type RunResult } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine } from '../base';
import { Cores } from '../cores';
import { UserEnvironment } from '../environment';
import { Installation } from '../home';
import { ProgramThread, type ProgramOptions } from '../processes';

/** Without these, a mere read rewrites the user's index or fires their hooks. */
const BACKGROUND_FLAGS = [
  '--no-optional-locks',
  '--literal-pathspecs',
  ...['diff.autoRefreshIndex=false', 'core.fsmonitor=false', 'core.hooksPath=/dev/null'].flatMap((each) => [
    '-c',
    each,
  ]),
];
/** A host that was started from a git hook has these, which would point every call at that repository. */
const LOCATING_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY)$/;

const READ_TIMEOUT_MS = 120_000;
/** A pre-commit hook may run a whole test suite. */
const ACT_TIMEOUT_MS = 15 * 60_000;

export interface GitOptions {
  env?: Environment;
  input?: string;
  timeoutMs?: number;
  encoding?: ProgramOptions['encoding'];
  onStderr?: (text: string) => void;
  /** For heavy work that only informs, and so may give way to typing. */
  canWait?: boolean;
}

/** For a folder in which git needs another program or environment, those. */
export type GitDetour = (cwd: string, env: Environment) => { file: string; env: Environment } | undefined;

/** The last lines that git or a hook printed, without progress and hints. */
export function gitsWords({ stdout, stderr }: RunResult): string {
  const lines = `${stdout}\n${stderr}`.split(/[\r\n]+/).filter((line) => line.trim() && !/^hint:|\d+% \(/.test(line));
  return oneLine(lines.slice(-5).join(' ')).slice(-700);
}

const commandIn = (args: readonly string[]) => args.find((word, at) => !word.startsWith('-') && args[at - 1] !== '-c');

function failureOf(args: readonly string[], result: RunResult): BelayError {
  return new BelayError('git_failed', `git ${commandIn(args)} failed: ${gitsWords(result)}`);
}

/** The lines of a few files are counted in the time that it takes to start git. */
export const isHeavyCount = (files: number) => files > 20;

export const splitNul = (output: string) => output.split('\0').filter(Boolean);

/** The one runner for the user's `git`. */
@singleton()
export class Git {
  detour: GitDetour = () => undefined;
  private readonly programs: ProgramThread;

  constructor(
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Cores) private readonly cores: Cores,
    @inject(Installation) installation: Installation,
  ) {
    this.programs = new ProgramThread(installation.programWorker);
  }

  /** In the background: with no hook, no optional lock and no prompt. Any exit status is a result. */
  run(cwd: string, args: readonly string[], { canWait, ...options }: GitOptions = {}): Promise<RunResult> {
    const work = () => this.spawn(cwd, [...BACKGROUND_FLAGS, ...args], { timeoutMs: READ_TIMEOUT_MS, ...options });
    // It mostly waits for the network, so it takes no core.
    if (commandIn(args) === 'fetch') return work();
    return canWait ? this.cores.useSpare(work) : this.cores.use(work);
  }

  /** Its output, less the last newline. A failure rejects with git's own words. */
  async read(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
    return this.outputOf(args, await this.run(cwd, args, options));
  }

  /** All of its output, byte for byte. A failure rejects with git's own words. */
  async bytes(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const result = await this.run(cwd, args, { ...options, encoding: 'latin1' });
    if (result.exitCode === 0) return Buffer.from(result.stdout, 'latin1');
    throw failureOf(args, { ...result, stdout: '' });
  }

  /** Its output, or nothing when git says no. */
  async ask(cwd: string, ...args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.run(cwd, args);
    return exitCode === 0 ? stdout.replace(/\n$/, '') : undefined;
  }

  /** For what the user asked for by name, such as a commit, which runs their hooks. */
  async act(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
    return this.outputOf(args, await this.spawn(cwd, args, { timeoutMs: ACT_TIMEOUT_MS, ...options }));
  }

  commitOf(cwd: string, revision: string): Promise<string | undefined> {
    return this.ask(cwd, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`);
  }

  /** Null on a detached HEAD. */
  async branchOf(cwd: string): Promise<string | null> {
    return (await this.ask(cwd, 'symbolic-ref', '--quiet', 'HEAD'))?.replace(/^refs\/heads\//, '') ?? null;
  }

  async isAncestor(cwd: string, earlier: string, later: string): Promise<boolean> {
    return (await this.ask(cwd, 'merge-base', '--is-ancestor', earlier, later)) !== undefined;
  }

  async count(cwd: string, ...range: string[]): Promise<number> {
    return Number(await this.read(cwd, ['rev-list', '--count', ...range, '--']));
  }

  private outputOf(args: readonly string[], result: RunResult): string {
    if (result.exitCode === 0) return result.stdout.replace(/\n$/, '');
    throw failureOf(args, result);
  }

  private async spawn(cwd: string, args: readonly string[], options: GitOptions): Promise<RunResult> {
    const user = Object.entries(await this.environment.latest()).filter(([name]) => !LOCATING_VARIABLES.test(name));
    const env = { ...Object.fromEntries(user), GIT_TERMINAL_PROMPT: '0', GIT_EDITOR: 'true', ...options.env };
    const git = this.detour(cwd, env) ?? { file: 'git', env };
    return this.programs.run(git.file, args, { ...options, cwd, env: git.env }).catch((cause: unknown) => {
      if (codeOf(cause) !== 'ENOENT') throw cause;
      if (fs.existsSync(cwd)) throw new BelayError('binary_missing', '`git` is not on PATH. Install it.', { cause });
      throw new BelayError('folder_missing', `The folder ${cwd} is gone.`, { cause });
    });
  }
}

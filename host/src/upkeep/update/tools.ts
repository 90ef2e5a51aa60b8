import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf, type Environment } from '@belay/sdk';
import { oneLine } from '../../base';
import { runProgram } from '../../processes';

const GIT_TIMEOUT_MS = 5 * 60_000;
/** Where no prebuilt binary fits, an install compiles SQLite. */
const NPM_TIMEOUT_MS = 30 * 60_000;
const LAST_LINES = 6;

/** An outer git hook or npm script has set these for its own repository or package. */
const OUTER_VARIABLES =
  /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/;

/** The user's git and npm, and a scratch folder that lasts for one update. */
export class Tools {
  private readonly env: Environment;

  constructor(
    env: Environment,
    readonly scratch: string,
  ) {
    const own = Object.entries(env).filter(([name]) => !OUTER_VARIABLES.test(name));
    // Native modules must be built for the Node that runs Belay.
    const PATH = [path.dirname(process.execPath), env.PATH].filter(Boolean).join(path.delimiter);
    this.env = { ...Object.fromEntries(own), PATH, GIT_TERMINAL_PROMPT: '0' };
  }

  git(cwd: string, ...args: string[]): Promise<string> {
    return this.run('git', cwd, args, GIT_TIMEOUT_MS);
  }

  /** Nothing when git says no. */
  askGit(cwd: string, ...args: string[]): Promise<string | undefined> {
    return this.git(cwd, ...args).catch((error: unknown) => {
      if (codeOf(error) === 'git_failed') return undefined;
      throw error;
    });
  }

  npm(cwd: string, ...args: string[]): Promise<string> {
    return this.run('npm', cwd, [...args, '--no-audit', '--no-fund', '--ignore-scripts=false'], NPM_TIMEOUT_MS);
  }

  /** Packs a clone's folder or a git URL, and resolves with the tarball. */
  async pack(cwd: string, ...spec: string[]): Promise<string> {
    const folder = fs.mkdtempSync(path.join(this.scratch, 'pack-'));
    await this.npm(cwd, 'pack', ...spec, '--pack-destination', folder);
    return path.join(folder, fs.readdirSync(folder)[0] ?? '');
  }

  private async run(tool: 'git' | 'npm', cwd: string, args: string[], timeoutMs: number): Promise<string> {
    const result = await runProgram(tool, args, { cwd, env: this.env, timeoutMs }).catch((cause: unknown) => {
      if (codeOf(cause) !== 'ENOENT') throw cause;
      throw new BelayError('binary_missing', `\`${tool}\` is not on PATH. Install it.`, { cause });
    });
    if (result.exitCode === 0) return result.stdout.trim();
    const words = oneLine(result.stderr.trim().split('\n').slice(-LAST_LINES).join(' '));
    throw new BelayError(tool === 'git' ? 'git_failed' : 'broken_install', `${tool} ${args[0]} failed: ${words}`);
  }
}

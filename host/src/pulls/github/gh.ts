import { codeOf, type Environment, type RunResult } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { z } from 'zod';
import { UserEnvironment } from '../../environment';
import { findExecutables, runProgram } from '../../processes';
import { Settings } from '../../settings';
import { dataOf, responseOf } from './response';
import { noGh, Trouble } from './trouble';

/** Whatever the user's own settings, `gh` must print plain text and ask nothing. */
const PLAIN = {
  GH_PROMPT_DISABLED: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
  GH_FORCE_TTY: '',
  GH_DEBUG: '',
  CLICOLOR_FORCE: '0',
};
const NO_TOKENS = { GH_TOKEN: '', GITHUB_TOKEN: '', GH_ENTERPRISE_TOKEN: '', GITHUB_ENTERPRISE_TOKEN: '' };
const UNKNOWN_FLAG = 'unknown flag';

/** Where a request goes, and as whom. */
export interface Access {
  host: string;
  /** Empty for the active one. */
  account: string;
}

/** A GraphQL document with the shape of its answer. */
export interface Request<Data> {
  query: string;
  reply: z.ZodType<Data>;
}

/** The one runner for the user's `gh`. */
@singleton()
export class Gh {
  constructor(
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  async ask<Data>(access: Access, { query, reply }: Request<Data>, variables: object): Promise<Data> {
    const result = await this.api(access, ['graphql', '--input', '-'], JSON.stringify({ query, variables }));
    return dataOf(access.host, responseOf(access.host, result), reply);
  }

  /** A change that got no proper answer may have been made, so its message differs. */
  async change<Data>(access: Access, request: Request<Data>, input: object): Promise<Data> {
    return this.ask(access, request, { input }).catch((error: unknown) => {
      if (!(error instanceof Trouble) || !['timeout', 'badReply', 'unreachable'].includes(error.kind)) throw error;
      const wayOut = 'It may have gone through all the same: refresh before you try again.';
      const what = error.kind === 'unreachable' ? error.message : `${access.host} did not confirm this.`;
      throw new Trouble(error.kind, `${what} ${wayOut}`);
    });
  }

  /** The body of a REST resource, which may hold a terminal's escape sequences. */
  async download(access: Access, path: string): Promise<string> {
    // gh 2.102 withholds such a body without this flag, which 2.23 does not know.
    const allowing = await this.api(access, ['--allow-escape-sequences', path]);
    const result = allowing.stderr.includes(UNKNOWN_FLAG) ? await this.api(access, [path]) : allowing;
    return responseOf(access.host, result).body;
  }

  /** A token in the environment does not count, since `gh` would send that to any host that a remote names. */
  async knows(host: string): Promise<boolean> {
    if ((await this.environment.latest()).GH_HOST === host) return true;
    return (await this.run(host, ['auth', 'token', '--hostname', host], NO_TOKENS)).exitCode === 0;
  }

  private async api({ host, account }: Access, args: string[], input?: string): Promise<RunResult> {
    const token = account && (await this.tokenOf(host, account));
    const env: Environment = token ? { GH_TOKEN: token, GH_ENTERPRISE_TOKEN: token } : {};
    return this.run(host, ['api', '--hostname', host, '--include', ...args], env, input);
  }

  /** The token goes to one run of `gh` and is kept nowhere, so the active account stays as the user left it. */
  private async tokenOf(host: string, account: string): Promise<string> {
    const args = ['auth', 'token', '--hostname', host, '--user', account];
    const { exitCode, stdout, stderr } = await this.run(host, args, NO_TOKENS);
    if (exitCode === 0) return stdout.trim();
    const message = stderr.includes(UNKNOWN_FLAG)
      ? 'This `gh` holds one account for each host. Install 2.40 or later, or clear `pulls.account`.'
      : `\`gh\` is not logged in to ${host} as ${account}. Run \`gh auth login\`, or change \`pulls.account\`.`;
    throw new Trouble('account', message);
  }

  private async run(host: string, args: string[], extra: Environment, input?: string): Promise<RunResult> {
    const env: Environment = { ...(await this.environment.latest()), ...PLAIN, ...extra };
    const [gh] = findExecutables('gh', env);
    if (!gh) throw noGh();
    const seconds = this.settings.get('pulls.timeoutSeconds');
    return runProgram(gh, args, { cwd: '/', env, input, timeoutMs: seconds * 1000 }).catch((error: unknown) => {
      if (codeOf(error) !== 'timeout') throw error;
      const wayOut = 'Try again, or raise `pulls.timeoutSeconds`.';
      throw new Trouble('timeout', `${host} did not answer within ${seconds} s. ${wayOut}`);
    });
  }
}

import { BelayError, type ErrorCode, type GithubProblem } from '@belay/sdk';

type Kind = GithubProblem['kind'];

/** Never `unauthorized`, which tells a caller that Belay has refused its own token. */
const CODES: Record<Kind, ErrorCode> = {
  noGh: 'binary_missing',
  loggedOut: 'wrong_state',
  account: 'wrong_state',
  noRemote: 'unsupported',
  unknownHost: 'unsupported',
  oldServer: 'unsupported',
  rateLimit: 'github_failed',
  timeout: 'timeout',
  unreachable: 'github_failed',
  badReply: 'github_failed',
  notFound: 'not_found',
  refused: 'github_failed',
};

/** A failure on the way to GitHub, which a reading shows beside its last good data. */
export class Trouble extends BelayError {
  /** Its base goes by the name, which every Belay error shares. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof BelayError && 'kind' in value;
  }

  constructor(
    readonly kind: Kind,
    message: string,
    /** Before this, asking again only makes it worse. */
    readonly retryAt?: number,
  ) {
    super(CODES[kind], message);
  }

  get problem(): GithubProblem {
    return { kind: this.kind, message: this.message };
  }
}

export const noGh = () =>
  new Trouble(
    'noGh',
    '`gh` is not on PATH. Install the GitHub CLI from https://cli.github.com, then run `gh auth login`.',
  );

export const loggedOut = (host: string) =>
  new Trouble('loggedOut', `\`gh\` is not logged in to ${host}. Run \`gh auth login --hostname ${host}\`.`);

export const badReply = (host: string, what: string) =>
  new Trouble('badReply', `${host} sent ${what}. Try again in a moment.`);

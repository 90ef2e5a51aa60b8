/** Every reason for which Belay refuses or fails. Code branches on these; people read the message. */
export type ErrorCode =
  | 'usage'
  | 'invalid_input'
  | 'too_large'
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'ambiguous'
  | 'wrong_state'
  | 'unsupported'
  | 'binary_missing'
  | 'folder_missing'
  | 'not_repository'
  | 'git_failed'
  | 'github_failed'
  | 'conflict'
  | 'unsaved_work'
  | 'unapproved'
  | 'plugin_failed'
  | 'port_taken'
  | 'already_running'
  | 'broken_install'
  | 'newer_database'
  | 'host_unavailable'
  | 'keeper_unavailable'
  | 'storage_unavailable'
  | 'timeout'
  | 'internal';

/** An error as it crosses a process boundary. */
export interface ErrorBody {
  code: ErrorCode;
  message: string;
}

export interface ErrorDetails {
  cause?: unknown;
  plugin?: string;
  hook?: string;
}

/** The one error class. Its message gives the cause and the way out. */
export class BelayError extends Error {
  override readonly name = 'BelayError';
  readonly code: ErrorCode;
  readonly plugin: string | undefined;
  readonly hook: string | undefined;

  /** Each bundle carries its own copy of this class, and errors pass between them. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Error | null | undefined)?.name === 'BelayError';
  }

  constructor(code: ErrorCode, message: string, { cause, plugin, hook }: ErrorDetails = {}) {
    super(message, { cause });
    this.code = code;
    this.plugin = plugin;
    this.hook = hook;
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** The `code` of a Belay or system error, such as `not_found` or `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function toErrorBody(error: unknown): ErrorBody {
  if (error instanceof BelayError) return { code: error.code, message: error.message };
  return { code: 'internal', message: `${messageOf(error)} (unexpected; the host's log has the details)` };
}

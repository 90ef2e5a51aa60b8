import type { InstalledCli, Launch, LaunchRequest } from './spawn';

/**
 * For a CLI that asks whether to trust a folder. Belay asks this only for a session in a linked worktree, and calls
 * `carry` only when the user has trusted the main checkout. A throw leaves the launch as it was, so the CLI asks.
 */
export interface TrustRung {
  /** Whether the user has told this CLI to trust the folder. It only reads. */
  isTrusted: (folder: string, cli: InstalledCli) => boolean | Promise<boolean>;
  /** Amends a launch so that the CLI trusts `request.cwd`. Leave it out where a worktree inherits trust by itself. */
  carry?: (launch: Launch, request: LaunchRequest) => Launch | Promise<Launch>;
}

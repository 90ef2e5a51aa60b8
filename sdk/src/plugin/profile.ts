import type { Account } from './account';
import type { Environment } from './services';
import type { InstalledCli, Launch, LaunchRequest, SessionContext } from './spawn';

/** Where a profile lives. */
export interface ProfilePlace {
  /** The profile's own folder, which Belay makes. */
  folder: string;
  /** The environment of the default account, which is the one that the CLI uses by itself. */
  env: Environment;
}

/** Entries of one of the user's folders that a profile sees too, each through a link. `*` in a name matches any text. */
export interface Share {
  from: string;
  /** Relative to the profile's folder. It is made even where there is nothing to link. */
  to: string;
  /** Without it, every entry. */
  only?: readonly string[];
  except?: readonly string[];
}

/** Belay applies this before each launch. It adds what is missing, and replaces nothing that the profile holds. */
export interface ProfileLayout {
  /** The variables that point the CLI at the profile. */
  env: Environment;
  /** The variables that would override its login. A trailing `*` matches a prefix. */
  drops?: readonly string[];
  shares?: readonly Share[];
  /** Written where missing, for what cannot be shared. Paths are relative to the profile's folder. */
  files?: Readonly<Record<string, string>>;
  /** The files that hold its login, relative to its folder. Removing the profile deletes these and no others. */
  loginFiles?: readonly string[];
}

export interface Identity {
  /** Null where the CLI cannot tell. Only `false` keeps a session from starting. */
  loggedIn: boolean | null;
  /** The address that is logged in. */
  email?: string;
  /** A few words beside it, such as the plan or "API key". */
  detail?: string;
}

export interface LoginCommand {
  /** Arguments for the CLI, which runs in a card of its own. */
  args: readonly string[];
  /** What to do in that card, where the CLI does not say. */
  hint?: string;
}

export interface HandOverRequest extends SessionContext {
  conversationId: string | null;
  from: InstalledCli;
  to: InstalledCli;
}

/** A file, or a folder with all that is in it. Both paths are absolute, and a source that is missing is passed over. */
export interface Copy {
  from: string;
  to: string;
}

/** Further accounts of one CLI. Every other rung then sees a profile only as another `env`. */
export interface ProfileRung {
  /** The values of `process.platform` on which accounts can be kept apart. Without it, all. */
  platforms?: readonly string[];
  layout: (place: ProfilePlace) => ProfileLayout | Promise<ProfileLayout>;
  /** Who is logged in, for a profile and for the default account alike. It must not change the login. */
  identify?: (account: Account & InstalledCli) => Identity | Promise<Identity>;
  login: (cli: InstalledCli) => LoginCommand | Promise<LoginCommand>;
  /**
   * Amends each launch in a profile with what no link can share, such as trust. It runs after `spawn.launch` and
   * before `trust.carry`. A throw leaves the launch as it was, with a notice.
   */
  carry?: (launch: Launch, request: LaunchRequest, defaultEnv: Environment) => Launch | Promise<Launch>;
  /**
   * Lets another account resume a conversation, once its process has ended. Return what Belay is to copy, and leave
   * the source as it is. It may be called again after a crash. Leave it out where every account finds a conversation.
   */
  handOver?: (request: HandOverRequest) => readonly Copy[] | Promise<readonly Copy[]>;
}

/** The folder that an XDG variable names, or else its usual place in the home. */
export function xdgFolder(env: Environment, kind: 'CONFIG' | 'DATA'): string {
  return env[`XDG_${kind}_HOME`] || `${env.HOME ?? ''}/${kind === 'CONFIG' ? '.config' : '.local/share'}`;
}

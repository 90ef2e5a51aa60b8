import type { Environment } from './services';

/** What a launch can be asked for. Belay refuses, by name, any that a provider does not accept. */
export const SPAWN_OPTIONS = [
  'model',
  'effort',
  'mode',
  'skipPermissions',
  'prompt',
  'resume',
  'fork',
  'args',
] as const;
export type SpawnOption = (typeof SPAWN_OPTIONS)[number];

/** Where a session runs. */
export interface SessionContext {
  sessionId: string;
  cwd: string;
  /** A private folder that lasts as long as the card, across resumes. */
  sessionDir: string;
  /** The plugin's own notes on this session. Change it in place; it is stored as JSON and outlasts the host. */
  memory: Record<string, unknown>;
}

/** The installed CLI. */
export interface InstalledCli {
  /** The environment that the CLI starts from. */
  env: Environment;
  /** The absolute path of the CLI. */
  binary: string;
  /** Its version, when the plugin has `versionArgs` and the CLI answered. */
  version?: string;
}

/** Belay's own tools, with which the agent hands work to others: an MCP server on stdio. */
export interface ToolServer {
  /** The name to register it under. */
  name: string;
  /** An absolute path that outlasts an upgrade. It takes no arguments. */
  command: string;
  /** The names of the session's variables that it needs. One holds a token, so pass names on and never values. */
  variables: readonly string[];
  /**
   * For a CLI that can pass no variable on: give this name an empty file in `Launch.files`, and the server that file's
   * path as `BELAY_TOKEN_FILE`. Belay keeps the token in it for as long as the CLI runs.
   */
  tokenFile: string;
  /** The names of its tools, for a CLI that allows them one by one. */
  tools: readonly string[];
}

export interface LaunchRequest extends SessionContext, InstalledCli {
  /** A program that reports its stdin to `activity.parse`, with its argument as the event. Also `$BELAY_HOOK`. */
  hookCommand: string;
  /** Hand it to the CLI, and allow its tools, where that can be done for one run. Absent when the user turned it off. */
  tools?: ToolServer;
  /** For a session in a linked worktree: the repository's main checkout, or its folder if it is bare. */
  mainCheckout?: string;
  /** The CLI will be confined. Then run nothing in `cwd`: what the agent has left there would run outside. */
  confined?: boolean;
  model?: string;
  effort?: string;
  mode?: string;
  skipPermissions?: boolean;
  prompt?: string;
  /** The conversation to continue. */
  resume?: string;
  /** The conversation to copy. `memory` then starts as a copy of its session's. */
  fork?: string;
  /** Start a new conversation, and leave out of `args` whatever chooses another or gives a first prompt. */
  anew?: boolean;
  /** The user's extra arguments. Unless the plugin accepts `args`, Belay puts them before its `--`, or last. */
  args: readonly string[];
}

export interface Launch {
  /** Runs in place of the provider's binary. */
  command?: string;
  args: readonly string[];
  /** Added to the environment; `null` removes a variable. */
  env?: Readonly<Record<string, string | null>>;
  /** Written before the CLI starts. Paths are relative to `sessionDir`. */
  files?: Readonly<Record<string, string>>;
  /** The conversation's id, where the CLI lets it be chosen or the plugin already knows it. */
  conversationId?: string;
  /** This launch cannot carry the prompt after all, so Belay is to type it once the CLI is ready. */
  typePrompt?: boolean;
  /** Whether the agent will act without asking, where that differs from what was requested. The card shows it. */
  skipsPermissions?: boolean;
  /** Things that the user should know about this launch. */
  notices?: readonly string[];
}

/** Values to offer in the new-session dialog. Only `mode` is limited to them, since models change faster than plugins. */
export type SpawnChoices = Partial<Record<'model' | 'effort' | 'mode', readonly string[]>>;

export type Lacks = Partial<Record<SpawnOption, string>>;

/** How the CLI is started. A throw from `launch` refuses the launch, and its message reaches the user. */
export interface SpawnRung {
  /** Without `prompt`, a first prompt is typed, provided that `readiness` can read the prompt box. */
  accepts: readonly SpawnOption[];
  choices?: SpawnChoices;
  /** Arguments that make the CLI print its version and exit. */
  versionArgs?: readonly string[];
  /** What this copy of the CLI lacks of `accepts`, each with the reason. Asked once for each state of its file. */
  lacks?: (cli: InstalledCli) => Lacks | Promise<Lacks>;
  launch: (request: LaunchRequest) => Launch | Promise<Launch>;
}

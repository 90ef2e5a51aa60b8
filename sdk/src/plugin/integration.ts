import type { InstalledCli, ToolServer } from './spawn';

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** One entry in a JSON file of the user's. The file, and objects and lists on the way, are made where missing. */
export type ConfigEntry = {
  /** An absolute path. */
  file: string;
  /** The keys that lead to the value or the list, such as `['hooks', 'stop']`. */
  at: readonly string[];
} & (
  | { set: Json }
  /** An item for the list, unless it has an equal one. */
  | { add: Json }
  /** What the file's format requires, such as its version. Set only if missing, and left once the user builds on it. */
  | { ensure: Json }
);

export interface IntegrationRequest extends InstalledCli {
  /** The path of `$BELAY_HOOK`. Outside Belay that script does nothing. */
  hookCommand: string;
  /** For a CLI that takes no MCP server for one run. Outside Belay that server offers no tools. */
  tools: ToolServer;
}

/** What a CLI can take only from the user's own configuration. Belay shows it, asks, writes it and can undo it. */
export interface Integration {
  /** One sentence on what the user gains. */
  summary: string;
  /** Called whenever providers are listed, so it changes nothing. Return no entry where this version needs none. */
  entries: (request: IntegrationRequest) => readonly ConfigEntry[] | Promise<readonly ConfigEntry[]>;
}

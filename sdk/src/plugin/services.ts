import type { z } from 'zod';

export type Environment = Readonly<Record<string, string>>;

export interface RunOptions {
  cwd?: string;
  /** The whole environment. A hook's request has the session's own. */
  env: Environment;
  input?: string;
  /** Keeps stdin open until the output so far passes this, for a server that quits when its input ends. */
  holdInputUntil?: (stdout: string) => boolean;
  /** Default 5,000. The process is killed when it runs out. */
  timeoutMs?: number;
}

export interface RunResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** Runs a program by argv, never through a shell. Rejects only when it cannot start or runs out of time. */
export type Run = (command: string, args: readonly string[], options: RunOptions) => Promise<RunResult>;

/** Reading files. A missing path is an answer, not an error. */
export interface Files {
  exists(path: string): Promise<boolean>;
  readText(path: string): Promise<string | undefined>;
  /** The names in a folder, or none when it is missing. */
  list(folder: string): Promise<string[]>;
  stat(path: string): Promise<{ size: number; modifiedAt: number } | undefined>;
  /**
   * The complete lines from byte `offset` on, a few megabytes at a time, and the offset to go on from. A file that
   * has become shorter is read from its start, and `restarted` says so.
   */
  readLines(path: string, offset: number): Promise<{ lines: string[]; offset: number; restarted: boolean } | undefined>;
}

/** Runs one query on another program's SQLite file, read-only. Nothing when the file is missing; rejects when it is locked. */
export type Query = (
  file: string,
  sql: string,
  parameters?: readonly (string | number)[],
) => Promise<unknown[] | undefined>;

export interface HttpResponse {
  status: number;
  /** By lower-case name. */
  headers: Readonly<Record<string, string>>;
  body: string;
}

export interface Http {
  /** Any status is an answer, and no redirect is followed. Rejects when the server cannot be reached within 10 s. */
  get(url: string, headers?: Readonly<Record<string, string>>): Promise<HttpResponse>;
}

/** Lines in the host's log, stamped with the plugin's id. */
export interface PluginLog {
  info(message: string): void;
  warn(message: string): void;
}

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
}

/** What `setup` receives. A dropped-in file needs no import to use any of it. */
export interface Services {
  run: Run;
  files: Files;
  query: Query;
  http: Http;
  log: PluginLog;
  clock: Clock;
  z: typeof z;
  /** A folder of the plugin's own that outlasts restarts and upgrades. */
  dataDir: string;
  /** The folder that the plugin came in. Read shipped scripts from it during `setup`: an upgrade may remove it. */
  pluginDir: string;
}

import type { ScreenFrame, TerminalColors, TerminalSize, ViewEvent } from '@belay/sdk';

/**
 * What host and keeper say to each other. A keeper outlives upgrades, so this only grows: add messages and
 * optional fields, raise the version, and let the host ask `hello` what it may use.
 */
export const PROTOCOL_VERSION = 2;

export interface SpawnRequest {
  terminal: string;
  file: string;
  args: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
  size: TerminalSize;
  scrollback: number;
}

export interface Exit {
  /** 128 plus the signal for a process that was killed. */
  code: number;
  at: number;
}

export interface TerminalInfo {
  terminal: string;
  pid: number;
  exit: Exit | null;
}

/** One raw OSC 7501 report. `seq` counts from 1 in each terminal. */
export interface StatusEntry {
  seq: number;
  at: number;
  body: string;
}

/** What has happened in a watched terminal since the last observation. */
export interface Observation {
  terminal: string;
  /** Rises with each observation of this terminal. */
  number: number;
  at: number;
  statuses: StatusEntry[];
  /** Absent when the screen looks as it did. */
  frame?: ScreenFrame;
  /** When someone last typed, so that an echo is not taken for work. */
  typedAt: number;
  exit: Exit | null;
}

export type Snapshot = Omit<Extract<ViewEvent, { type: 'snapshot' }>, 'type'>;

interface OnTerminal {
  terminal: string;
}

/** Each request's parameters and result. */
export interface Requests {
  /** Makes this connection the host, in place of any other. `build` is the fingerprint of the keeper's bundle. */
  hello: [Record<string, never>, { protocol: number; pid: number; terminals: TerminalInfo[]; build?: string }];
  spawn: [SpawnRequest, { pid: number }];
  /** Answers with the first observation; later ones arrive as `observed`. */
  watch: [OnTerminal & { afterSeq: number }, Observation];
  /** `own` input is the host's rather than a person's, and passes a hold. Since 2, it can leave a `mark`. */
  write: [OnTerminal & { data: string; binary?: boolean; own?: boolean; mark?: string }, null];
  /** Keeps a person's input back for this long at most. Zero lets it through again, as does the host's death. */
  hold: [OnTerminal & { forMs: number }, null];
  resize: [OnTerminal & { size: TerminalSize }, null];
  signal: [OnTerminal & { signal: NodeJS.Signals }, null];
  /** `mark` is the last that a write left, or empty. Before 2 it is absent. */
  look: [OnTerminal, { frame: ScreenFrame; bracketedPaste: boolean; typedAt: number; mark?: string }];
  text: [OnTerminal & { history: boolean }, { text: string }];
  /** The cells alone, with no mode that a program had set. */
  still: [OnTerminal & { history: number }, Snapshot];
  /** Kills the process if it still runs. */
  remove: [OnTerminal, null];
  attach: [OnTerminal & { viewer: number; history: number }, null];
  ack: [{ viewer: number; length: number }, null];
  detach: [{ viewer: number }, null];
  setColors: [TerminalColors, null];
  leave: [Record<string, never>, null];
}

export type Method = keyof Requests;
export type ParamsOf<Name extends Method> = Requests[Name][0];
export type ResultOf<Name extends Method> = Requests[Name][1];

/** A request with no `id` gets no reply. */
export interface Request<Name extends Method = Method> {
  id?: number;
  method: Name;
  params: ParamsOf<Name>;
}

export type ViewerEvent = Extract<ViewEvent, { type: 'snapshot' | 'output' | 'resized' }>;

export type KeeperMessage =
  | { type: 'reply'; id: number; result?: unknown; error?: string }
  | { type: 'observed'; observation: Observation }
  | { type: 'viewer'; viewer: number; event: Exclude<ViewerEvent, { type: 'output' }> }
  /** The output is the frame's body. */
  | { type: 'output'; viewer: number };

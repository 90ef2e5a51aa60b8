import type { Checkout } from './checkouts';
import type { Reply } from './client';
import type { CardFolder } from './filing';
import type { HostStatus } from './host';
import type { Layout } from './layouts';
import type { Project } from './projects';
import type { Provider } from './providers';
import type { Session } from './sessions';
import type { Preferences, Preset } from './settings';
import type { ViewEvent, ViewMessages } from './terminals';

/** The `auth` of the socket.io handshake. Only the WebSocket transport is served. */
export interface SocketAuth {
  token: string;
  /** Names the window across reloads and reconnects, so that it stays in charge of its terminals' sizes. */
  windowId: string;
  /** A `window` gets the workspace and its changes; a `terminal` only opens views. */
  kind: 'window' | 'terminal';
}

/** Everything that a window shows. It arrives whole on each connection, and changes follow. */
export interface Workspace {
  host: HostStatus;
  projects: Project[];
  checkouts: Checkout[];
  /** The slow step, such as a fetch, that is under way in a repository, by its main checkout. */
  progress: Record<string, string>;
  sessions: Session[];
  /** The sidebar's folders, by name. */
  folders: CardFolder[];
  /** Null until the first search for the CLIs has ended. */
  providers: Provider[] | null;
  preferences: Preferences;
  /** By name. */
  presets: Record<string, Preset>;
}

export type WorkspaceChange =
  | { type: 'replaced'; parts: Partial<Workspace> }
  | { type: 'sessionChanged'; session: Session }
  | { type: 'sessionForgotten'; id: string }
  | { type: 'checkoutChanged'; checkout: Checkout }
  | { type: 'checkoutRemoved'; path: string }
  | { type: 'focusRequested'; id: string }
  | { type: 'layoutRequested'; layout: Layout }
  /** Something that windows ask for, rather than hold, has changed. */
  | { type: 'outdated'; topic: string };

export interface HostToClientEvents {
  workspace(workspace: Workspace): void;
  change(change: WorkspaceChange): void;
  view(view: number, event: ViewEvent): void;
}

export type ClientToHostEvents = {
  call(name: string, input: unknown, reply: (reply: Reply) => void): void;
} & { [Name in keyof ViewMessages]: (message: ViewMessages[Name]) => void };

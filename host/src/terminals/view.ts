import type { DroppedKey, ViewEvent } from '@belay/sdk';
import type { Attachment, KeeperLink } from '../keeper';
import { hasProcess, type SessionRecord, type SessionTable } from '../sessions';

export interface ViewParts {
  sessionId: string;
  windowId: string;
  history: number;
  keepSize: boolean;
  keeper: KeeperLink;
  table: SessionTable;
  send: (event: ViewEvent) => void;
}

/** The terminal that a session's process has now, once the keeper has started it. */
export const liveTerminal = (record: SessionRecord) =>
  hasProcess(record) && record.run.pid ? record.run.terminal : null;

/** One client's look at one session. It follows the session from run to run. */
export class View {
  readonly sessionId = this.parts.sessionId;
  readonly windowId = this.parts.windowId;
  /** It looks and types at whatever size the terminal has, and never takes that. */
  readonly keepSize = this.parts.keepSize;
  private shown: string | undefined;
  private attachment: Attachment | undefined;
  private held: boolean | undefined;

  constructor(private readonly parts: ViewParts) {}

  follow(record: SessionRecord): void {
    const terminal = liveTerminal(record);
    const shown = `${record.run.terminal} ${terminal ? 'live' : 'ended'}`;
    if (shown === this.shown || (hasProcess(record) && !terminal)) return;
    this.shown = shown;
    this.close();
    const { keeper, table, history, send } = this.parts;
    if (terminal) {
      this.attachment = keeper.attach(terminal, history, send);
    } else {
      const last = table.lastScreen(record.id);
      send({ type: 'ended', still: last ? { data: last.data, size: last.size } : null });
    }
  }

  tellHolder(holder: string | undefined): void {
    if (this.keepSize) return;
    const held = holder === this.windowId;
    if (held !== this.held) this.parts.send({ type: 'control', held });
    this.held = held;
  }

  tellDropped(dropped: DroppedKey): void {
    this.parts.send({ type: 'dropped', ...dropped });
  }

  acknowledge(length: number): void {
    this.attachment?.acknowledge(length);
  }

  close(): void {
    this.attachment?.detach();
    this.attachment = undefined;
  }
}

import type { DroppedKey } from '@belay/sdk';
import { SerialQueue } from '../base';
import type { DraftWatch } from './draft-watch';
import { KeyReader, type Piece } from './key-reader';

/** The rest of a sequence follows within this. After it, an escape byte is the Esc key. */
const SEQUENCE_MS = 30;

export interface GuardedInputParts {
  /** Absent for a program that has no slash commands. */
  draft: DraftWatch | undefined;
  isAllowed: (command: string) => boolean;
  write: (data: string, binary?: boolean) => void;
  onDropped: (dropped: DroppedKey) => void;
  onFailure: (error: unknown) => void;
}

/** One client's keys on their way to one terminal. Those that follow an Enter wait while it is judged. */
export class GuardedInput {
  private readonly reader = new KeyReader();
  private readonly queue = new SerialQueue();
  private steps = 0;
  private flushTimer: NodeJS.Timeout | undefined;

  constructor(private readonly parts: GuardedInputParts) {}

  /** Whether a key that went round it now could overtake another. */
  get holdsKeys(): boolean {
    return this.steps > 0 || this.reader.isUnfinished;
  }

  take(data: string): void {
    clearTimeout(this.flushTimer);
    this.route(this.reader.read(data));
    if (this.reader.isUnfinished) this.flushTimer = setTimeout(() => this.route(this.reader.flush()), SEQUENCE_MS);
  }

  /** Passes input on unread, in its turn. */
  pass(data: string, binary: boolean | undefined): void {
    this.route(this.reader.flush());
    this.inTurn(() => this.parts.write(data, binary));
  }

  private route(pieces: Piece[]): void {
    let harmless: Piece[] = [];
    const sendHarmless = () => {
      const run = harmless;
      harmless = [];
      if (run.length > 0) this.inTurn(() => this.write(run));
    };
    for (const piece of pieces) {
      if (piece.kind === 'stop') this.parts.onDropped({ key: piece.name });
      else if (piece.kind !== 'enter') harmless.push(piece);
      else {
        sendHarmless();
        this.inTurn(() => this.enter(piece.data));
      }
    }
    sendHarmless();
  }

  private async write(pieces: Piece[]): Promise<void> {
    try {
      await this.parts.draft?.expect(pieces);
    } finally {
      this.parts.write(pieces.map(({ data }) => data).join(''));
    }
  }

  /** An Enter that cannot be judged does not go through. */
  private async enter(data: string): Promise<void> {
    const { draft, isAllowed, write, onDropped } = this.parts;
    const command = await draft?.command();
    if (command !== undefined && !isAllowed(command)) return onDropped({ key: 'Enter', command });
    draft?.forget();
    write(data);
  }

  private inTurn(step: () => void | Promise<void>): void {
    this.steps += 1;
    void this.queue
      .run(step)
      .catch(this.parts.onFailure)
      .finally(() => (this.steps -= 1));
  }
}

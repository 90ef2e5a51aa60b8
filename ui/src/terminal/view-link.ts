import { batchAcknowledgements, inputChunks, type TerminalSize, type ViewEvent } from '@belay/sdk';
import { isPhone, socket } from '../connection';

/** Enough to scroll back a few screens. More makes each switch of session slower, for every session's sake. */
const FIRST_HISTORY = 300;
const ALL_HISTORY = Number.MAX_SAFE_INTEGER;

let lastView = 0;

interface Viewer {
  room: () => TerminalSize;
  /** `acknowledge` is to be called with the event's data once that has been parsed. */
  receive: (event: ViewEvent, acknowledge: (data: string) => void) => void;
}

/**
 * The stream between one session and one terminal. It is open while the page is connected and visible. Each opening
 * has a new id, so nothing meant for an earlier one can count for it, and what is sent while it is shut is dropped.
 */
export class ViewLink {
  private view: number | undefined;
  private history = FIRST_HISTORY;
  /** A first look asks for the size, which it gets only if nobody has it. Later ones ask only if they had it. */
  private claim = true;

  constructor(
    private readonly session: string,
    private readonly viewer: Viewer,
  ) {
    socket.on('connect', this.reopen).on('disconnect', this.reopen).on('view', this.receive);
    document.addEventListener('visibilitychange', this.reopen);
    this.reopen();
  }

  readonly reopen = (): void => {
    this.close();
    if (!socket.connected || document.hidden) return;
    const { session, claim, history } = this;
    this.view = ++lastView;
    socket.emit('view:open', {
      view: this.view,
      session,
      size: this.viewer.room(),
      claim,
      history,
      keepSize: isPhone(),
    });
  };

  loadAllHistory(): void {
    if (this.history === ALL_HISTORY) return;
    this.history = ALL_HISTORY;
    this.reopen();
  }

  fit({ take = false } = {}): void {
    if (this.view !== undefined) socket.emit('view:fit', { view: this.view, size: this.viewer.room(), take });
  }

  input(text: string, { binary = false } = {}): void {
    if (this.view === undefined) return;
    for (const data of inputChunks(text)) socket.emit('view:input', { view: this.view, data, binary });
  }

  dispose(): void {
    socket.off('connect', this.reopen).off('disconnect', this.reopen).off('view', this.receive);
    document.removeEventListener('visibilitychange', this.reopen);
    this.close();
  }

  private close(): void {
    if (this.view !== undefined && socket.connected) socket.emit('view:close', { view: this.view });
    this.view = undefined;
  }

  private readonly receive = (view: number, event: ViewEvent): void => {
    if (view !== this.view) return;
    if (event.type === 'control') this.claim = event.held;
    this.viewer.receive(event, ({ length }) => view === this.view && this.acknowledge(length));
  };

  private readonly acknowledge = batchAcknowledgements((length) => {
    if (this.view !== undefined) socket.emit('view:ack', { view: this.view, length });
  });
}

import type { Socket } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '@belay/sdk';
import { fingerprintOf } from '../base';
import { encodeFrame, FrameDecoder } from './framing';
import { KeptTerminal } from './kept-terminal';
import { PROTOCOL_VERSION } from './protocol';
import type { KeeperMessage, Method, ParamsOf, Request, ResultOf, ViewerEvent } from './protocol';
import { RightOfWay } from './right-of-way';
import { DEFAULT_COLORS } from './screen/color-queries';

/** Time for a host to connect at first, or to come back from a restart. */
const IDLE_GRACE_MS = 3000;
const CONGESTED_BYTES = 4 * 1024 * 1024;

type Handlers = { [Name in Method]: (params: ParamsOf<Name>) => ResultOf<Name> | void };

/** Owns every terminal and serves one host at a time. It leaves when it has neither. */
export class Keeper {
  private readonly terminals = new Map<string, KeptTerminal>();
  private readonly terminalOfViewer = new Map<number, KeptTerminal>();
  private readonly rightOfWay = new RightOfWay();
  private host: Socket | undefined;
  private colors = DEFAULT_COLORS;
  private idleTimer: NodeJS.Timeout | undefined;
  /** Read at the start: an upgrade changes the file, and not this process. */
  private readonly build = fingerprintOf(process.argv.slice(1, 2));

  constructor(private readonly leave: () => void) {
    this.leaveWhenIdle();
  }

  accept(socket: Socket): void {
    const decoder = new FrameDecoder<Request>();
    socket.on('data', (chunk) => {
      try {
        for (const { message } of decoder.push(chunk)) this.serve(socket, message);
      } catch {
        socket.destroy();
      }
    });
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      if (socket === this.host) this.changeHost(undefined);
    });
  }

  private readonly handlers: Handlers = {
    hello: () => ({
      protocol: PROTOCOL_VERSION,
      pid: process.pid,
      build: this.build,
      terminals: [...this.terminals.values()].map(({ info }) => info),
    }),
    spawn: (request) => {
      if (this.terminals.has(request.terminal)) throw new Error('its terminal exists already');
      const terminal = new KeptTerminal(request, () => this.colors, this.rightOfWay);
      this.terminals.set(request.terminal, terminal);
      return { pid: terminal.info.pid };
    },
    watch: ({ terminal, afterSeq }) => {
      const { host } = this;
      return this.find(terminal).watch(afterSeq, {
        send: (observation) => this.send({ type: 'observed', observation }),
        get congested() {
          return (host?.writableLength ?? 0) > CONGESTED_BYTES;
        },
      });
    },
    write: ({ terminal, data, ...how }) => this.find(terminal).write(data, how),
    hold: ({ terminal, forMs }) => this.find(terminal).hold(forMs),
    resize: ({ terminal, size }) => this.find(terminal).resize(size),
    signal: ({ terminal, signal }) => this.find(terminal).signal(signal),
    look: ({ terminal }) => {
      const { screen, typedAt, mark } = this.find(terminal);
      return { frame: screen.frame(), bracketedPaste: screen.bracketedPaste, typedAt, mark };
    },
    text: ({ terminal, history }) => ({ text: this.find(terminal).screen.text(history) }),
    still: ({ terminal, history }) => this.find(terminal).screen.still(history),
    remove: ({ terminal }) => {
      const kept = this.find(terminal);
      for (const viewer of kept.viewers.keys()) this.terminalOfViewer.delete(viewer);
      kept.dispose();
      this.terminals.delete(terminal);
    },
    attach: ({ terminal, viewer, history }) => {
      const kept = this.find(terminal);
      this.terminalOfViewer.set(viewer, kept);
      kept.attach(viewer, history, (event) => this.sendToViewer(viewer, event));
    },
    ack: ({ viewer, length }) => this.terminalOfViewer.get(viewer)?.viewers.get(viewer)?.acknowledge(length),
    detach: ({ viewer }) => {
      this.terminalOfViewer.get(viewer)?.detach(viewer);
      this.terminalOfViewer.delete(viewer);
    },
    setColors: (colors) => {
      if (isDeepStrictEqual(colors, this.colors)) return;
      this.colors = colors;
      for (const terminal of this.terminals.values()) terminal.colorsChanged();
    },
    // Only once the reply is out, which may be behind the last screens of fifty sessions.
    leave: () => void setImmediate(() => (this.host ? this.host.write('', this.leave) : this.leave())),
  };

  private serve<Name extends Method>(socket: Socket, { id, method, params }: Request<Name>): void {
    if (method === 'hello' && socket !== this.host) this.changeHost(socket);
    if (socket !== this.host) throw new Error('A request came before hello');
    let outcome;
    try {
      if (!Object.hasOwn(this.handlers, method)) throw new Error(`this keeper is too old for "${method}"`);
      outcome = { result: this.handlers[method](params) ?? null };
    } catch (error) {
      outcome = { error: messageOf(error) };
    }
    if (id !== undefined) this.send({ type: 'reply', id, ...outcome });
  }

  private find(terminal: string): KeptTerminal {
    const kept = this.terminals.get(terminal);
    if (!kept) throw new Error('its terminal is gone');
    return kept;
  }

  private changeHost(socket: Socket | undefined): void {
    this.host?.destroy();
    this.host = socket;
    for (const terminal of this.terminals.values()) terminal.release();
    this.terminalOfViewer.clear();
    this.leaveWhenIdle();
  }

  private leaveWhenIdle(): void {
    clearTimeout(this.idleTimer);
    if (!this.host && this.terminals.size === 0) this.idleTimer = setTimeout(this.leave, IDLE_GRACE_MS);
  }

  private sendToViewer(viewer: number, event: ViewerEvent): void {
    if (event.type === 'output') this.send({ type: 'output', viewer }, event.data);
    else this.send({ type: 'viewer', viewer, event });
  }

  private send(message: KeeperMessage, body?: string): void {
    this.host?.write(encodeFrame(message, body));
  }
}

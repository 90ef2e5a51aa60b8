import type { Server as HttpServer } from 'node:http';
import { MAX_REQUEST_BYTES, viewMessageSchemas } from '@belay/sdk';
import type { ClientToHostEvents, HostToClientEvents, SocketAuth, ViewMessages } from '@belay/sdk';
import { Server, type Socket } from 'socket.io';
import { inject, singleton } from 'tsyringe';
import { changeForDevice, Devices, workspaceForDevice } from '../devices';
import { Dispatcher, tokenRequired, type Caller } from '../operations';
import { ViewChannel, Views } from '../terminals';
import { WorkspaceFeed } from '../workspace';
import { Gate } from './gate';

type ClientSocket = Socket<ClientToHostEvents, HostToClientEvents>;

/** A window that vanished without a word holds its terminals' sizes for about the sum of these. */
const PING = { pingInterval: 10_000, pingTimeout: 20_000 };
/** How long a connection may stay open without showing a token. */
const HANDSHAKE_MS = 10_000;

const mayConnect = ({ kind }: Caller) => kind === 'owner' || kind === 'device';

/** The socket.io side: calls, the workspace feed and terminal views, for the owner and for paired devices. */
@singleton()
export class SocketServer {
  /** A reload can connect before its old socket is known to be dead. */
  private readonly socketsOfWindow = new Map<string, number>();

  constructor(
    @inject(Dispatcher) private readonly dispatcher: Dispatcher,
    @inject(Gate) private readonly gate: Gate,
    @inject(Devices) private readonly devices: Devices,
    @inject(WorkspaceFeed) private readonly feed: WorkspaceFeed,
    @inject(Views) private readonly views: Views,
  ) {}

  attach(server: HttpServer): void {
    const io = new Server<ClientToHostEvents, HostToClientEvents>(server, {
      ...PING,
      connectTimeout: HANDSHAKE_MS,
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: MAX_REQUEST_BYTES,
      // The `cors` option does not stop a WebSocket.
      allowRequest: ({ headers }, decide) => {
        const refusal = this.gate.refusalOf(headers);
        decide(refusal?.message, !refusal);
      },
    });
    io.use((socket, next) => {
      if (mayConnect(this.callerOf(socket))) return next();
      const { code, message } = tokenRequired();
      next(Object.assign(new Error(message), { data: { code } }));
    });
    io.on('connection', (socket) => this.serve(socket));
  }

  private callerOf({ handshake }: ClientSocket): Caller {
    return this.gate.callerOf(handshake.headers, handshake.auth.token);
  }

  private serve(socket: ClientSocket): void {
    const caller = this.callerOf(socket);
    const close = () => void socket.disconnect(true);
    // A device may have been revoked since its handshake.
    if (!mayConnect(caller)) return close();
    const isDevice = caller.kind === 'device';
    if (isDevice) socket.on('disconnect', this.devices.connect(caller.deviceId, close));
    const { windowId, kind } = socket.handshake.auth as Partial<SocketAuth>;
    this.serveCalls(socket, caller);
    this.serveViews(socket, typeof windowId === 'string' && !isDevice ? windowId : socket.id, { keepSize: isDevice });
    if (kind !== 'terminal') this.serveWorkspace(socket, { isDevice });
  }

  private serveCalls(socket: ClientSocket, caller: Caller): void {
    const gone = new AbortController();
    socket.on('disconnect', () => gone.abort());
    socket.on('call', async (name, input, reply) => {
      const result = await this.dispatcher.call(String(name), input, { caller, signal: gone.signal });
      if (typeof reply === 'function') reply(result);
    });
  }

  private serveWorkspace(socket: ClientSocket, { isDevice }: { isDevice: boolean }): void {
    const { workspace, leave } = this.feed.join((change) => {
      const told = isDevice ? changeForDevice(change) : change;
      if (told) socket.emit('change', told);
    });
    socket.on('disconnect', leave);
    socket.emit('workspace', isDevice ? workspaceForDevice(workspace) : workspace);
  }

  private serveViews(socket: ClientSocket, windowId: string, { keepSize }: { keepSize: boolean }): void {
    const channel = new ViewChannel(this.views, { windowId, keepSize }, (view, event) =>
      socket.emit('view', view, event),
    );
    for (const name of Object.keys(viewMessageSchemas) as (keyof ViewMessages)[]) {
      socket.on(name, (message: unknown) => channel.receive(name, message));
    }
    this.socketsOfWindow.set(windowId, (this.socketsOfWindow.get(windowId) ?? 0) + 1);
    socket.on('disconnect', () => {
      channel.close();
      const left = (this.socketsOfWindow.get(windowId) ?? 1) - 1;
      if (left > 0) return void this.socketsOfWindow.set(windowId, left);
      this.socketsOfWindow.delete(windowId);
      this.views.windowLeft(windowId);
    });
  }
}

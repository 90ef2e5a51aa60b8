import type { ClientToHostEvents, HostToClientEvents, SocketAuth } from '@belay/sdk';
import { io, type Socket } from 'socket.io-client';
import { create } from 'zustand';
import { isDevice } from './device';
import { claimWindowId } from './window-id';

type Connection =
  | { status: 'connecting' | 'connected' | 'lost' }
  /** `reason` is why a link did not work. */
  | { status: 'signedOut'; reason?: string };

export const useConnection = create<Connection>(() => ({ status: 'connecting' }));
export const setConnection = (connection: Connection) => useConnection.setState(connection, true);
export const useConnected = () => useConnection(({ status }) => status === 'connected');

const windowId = claimWindowId();
/** Why the last link did not work, in case the token that was kept does not either. */
let linkFailure: string | undefined;

export const socket: Socket<HostToClientEvents, ClientToHostEvents> = io({
  autoConnect: false,
  transports: ['websocket'],
  // Asking often costs nothing on this machine, and a phone its battery.
  reconnectionDelay: 100,
  reconnectionDelayMax: isDevice ? 3000 : 700,
});

socket.on('connect', () => {
  linkFailure = undefined;
  setConnection({ status: 'connected' });
});
socket.on('connect_error', () => {
  // Only a refused token makes socket.io stop trying.
  if (socket.active) setConnection({ status: 'lost' });
  else if (useConnection.getState().status !== 'signedOut') setConnection({ status: 'signedOut', reason: linkFailure });
});
socket.on('disconnect', (reason) => {
  // socket.io would send these after reconnecting, when they no longer fit what is on screen.
  socket.sendBuffer = [];
  setConnection({ status: 'lost' });
  // socket.io does not ask again by itself, and only the answer tells whether the token still holds.
  if (reason === 'io server disconnect') socket.connect();
});

export function connect(token: string, failure?: string): void {
  linkFailure = failure;
  socket.auth = { token, windowId, kind: 'window' } satisfies SocketAuth;
  if (socket.active) return;
  setConnection({ status: 'connecting' });
  socket.connect();
}

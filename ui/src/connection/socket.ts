import type { ClientToHostEvents, HostToClientEvents, SocketAuth } from '@belay/sdk';
import { io, type Socket } from 'socket.io-client';
import { create } from 'zustand';
import { claimWindowId } from './window-id';

type Connection =
  | { status: 'connecting' | 'connected' | 'lost' }
  /** `reason` is why a link did not work. */
  | { status: 'signedOut'; reason?: string };

export const useConnection = create<Connection>(() => ({ status: 'connecting' }));
export const setConnection = (connection: Connection) => useConnection.setState(connection, true);
export const useConnected = () => useConnection(({ status }) => status === 'connected');

const windowId = claimWindowId();

export const socket: Socket<HostToClientEvents, ClientToHostEvents> = io({
  autoConnect: false,
  transports: ['websocket'],
  // The host is on this machine, where asking often costs nothing.
  reconnectionDelay: 100,
  reconnectionDelayMax: 700,
});

socket.on('connect', () => setConnection({ status: 'connected' }));
socket.on('connect_error', () => {
  // Only a refused token makes socket.io stop trying.
  if (socket.active) setConnection({ status: 'lost' });
  else if (useConnection.getState().status !== 'signedOut') setConnection({ status: 'signedOut' });
});
socket.on('disconnect', () => {
  // socket.io would send these after reconnecting, when they no longer fit what is on screen.
  socket.sendBuffer = [];
  setConnection({ status: 'lost' });
});

export function connect(token: string): void {
  socket.auth = { token, windowId, kind: 'window' } satisfies SocketAuth;
  if (socket.active) return;
  setConnection({ status: 'connecting' });
  socket.connect();
}

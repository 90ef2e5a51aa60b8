import { codeOf, createClient, type Reply } from '@belay/sdk';
import { reportFailure } from '../kit';
import { t } from '../strings';
import { isDevice } from './device';
import { socket } from './socket';

const unavailable = (message: string): Reply => ({ error: { code: 'host_unavailable', message } });

/** Calls one of the host's operations. Without a connection it fails at once, and is never sent later. */
export const call = createClient(
  (name, input) =>
    new Promise((resolve) => {
      if (!socket.connected) return resolve(unavailable(t('connection.notSent')));
      const cutOff = () => settle(unavailable(t('connection.cutOff')));
      const settle = (reply: Reply) => {
        socket.off('disconnect', cutOff);
        resolve(reply);
      };
      socket.on('disconnect', cutOff);
      socket.emit('call', name, input, settle);
    }),
);

/** For the failure of a call that nobody asked for. The next connection makes it again, and a device does without. */
export function reportUnlessDisconnected(error: unknown): void {
  const code = codeOf(error);
  if (code !== 'host_unavailable' && !(isDevice && code === 'forbidden')) reportFailure(error);
}

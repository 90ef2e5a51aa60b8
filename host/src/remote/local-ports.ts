import net from 'node:net';
import { BelayError, codeOf } from '@belay/sdk';
import { randomPort } from '../base';

function isFreeOn(address: string, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = net.createServer();
    // Any other failure means that the machine lacks this address.
    server.once('error', (error) => resolve(!['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '')));
    server.listen(port, address, () => server.close(() => resolve(true)));
  });
}

/** A browser tries both addresses of `localhost`, so another program on either would answer in the tunnel's place. */
export async function isFree(port: number): Promise<boolean> {
  return (await isFreeOn('127.0.0.1', port)) && isFreeOn('::1', port);
}

export async function pickFreePort(avoided: readonly number[] = []): Promise<number> {
  const port = await randomPort(async (each) => !avoided.includes(each) && isFree(each));
  if (port) return port;
  throw new BelayError('port_taken', 'No free port was found on this computer. Stop a program that holds many.');
}

import { randomInt } from 'node:crypto';
import net from 'node:net';
import { BelayError, codeOf } from '@belay/sdk';

/** Below every system's ephemeral range, so that no outgoing connection takes the port while the tunnel is down. */
const PORT_RANGE = [20_000, 32_000] as const;
const PICK_ATTEMPTS = 50;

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
  for (let attempt = 0; attempt < PICK_ATTEMPTS; attempt++) {
    const port = randomInt(...PORT_RANGE);
    if (!avoided.includes(port) && (await isFree(port))) return port;
  }
  throw new BelayError('port_taken', 'No free port was found on this computer. Stop a program that holds many.');
}

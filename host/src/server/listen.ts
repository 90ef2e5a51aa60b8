import { once } from 'node:events';
import type { Server } from 'node:http';
import { BelayError, codeOf } from '@belay/sdk';
import { randomPort, readTextIfPresent, writePrivateFile } from '../base';
import type { Home } from '../home';

async function tryListen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EACCES') return false;
    throw error;
  }
}

function parsePort(text: string, source: string): number {
  const port = Number(text);
  if (Number.isInteger(port) && port > 0 && port < 65_536) return port;
  throw new BelayError(
    'invalid_input',
    `${source} holds "${text.trim()}", which is no port. Give a number from 1 to 65535.`,
  );
}

async function listenOnFreePort(server: Server): Promise<number> {
  const port = await randomPort((each) => tryListen(server, each));
  if (port) return port;
  throw new BelayError('port_taken', 'No free port was found. Name one in BELAY_PORT.');
}

/** Listens on the port that the user named or the home has kept. Nothing when there is none yet. */
export async function listenOnChosenPort(
  server: Server,
  home: Home,
  override: string | undefined,
): Promise<number | undefined> {
  const kept = readTextIfPresent(home.port);
  const wanted = override ? parsePort(override, 'BELAY_PORT') : kept && parsePort(kept, home.port);
  if (wanted && !(await tryListen(server, wanted))) {
    const wayOut = override
      ? 'choose another BELAY_PORT'
      : `set BELAY_PORT, or delete ${home.port} to have a new one picked`;
    throw new BelayError(
      'port_taken',
      `Port ${wanted} is taken or not allowed. Stop the program that has it, or ${wayOut}.`,
    );
  }
  return wanted || undefined;
}

/** Listens on loopback. A home picks its port once and keeps it, since running agents and open windows hold it. */
export async function listen(server: Server, home: Home, override: string | undefined): Promise<number> {
  const port = (await listenOnChosenPort(server, home, override)) ?? (await listenOnFreePort(server));
  if (!readTextIfPresent(home.port)) writePrivateFile(home.port, `${port}\n`);
  return port;
}

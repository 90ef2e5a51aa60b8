import { randomInt } from 'node:crypto';

/** Below every system's ephemeral range, so that no outgoing connection takes a port while its listener is down. */
const PORT_RANGE = [20_000, 32_000] as const;
const ATTEMPTS = 50;

/** A port to keep, for which `serves` holds. Nothing when many in a row have failed it. */
export async function randomPort(serves: (port: number) => Promise<boolean>): Promise<number | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(...PORT_RANGE);
    if (await serves(port)) return port;
  }
  return undefined;
}

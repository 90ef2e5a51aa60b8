import { setTimeout as delay } from 'node:timers/promises';
import { codeOf, loopbackPortOf, messageOf, type CarriedLink, type LinkRequest } from '@belay/sdk';
import { openInBrowser } from '../browser';
import type { FarHost } from './far-host';
import { isFree, pickFreePort } from './local-ports';
import type { OpenSsh } from './open-ssh';

/** For a host that is restarting. */
const RETRY_MS = 500;
/** Even root does not hand the other machine a port of this computer's own services. */
const FIRST_USER_PORT = 1024;

/** Makes the links that are clicked in a remote window work on this computer. */
export class LinkCarrier {
  /** The local port for each port there. */
  private readonly forwarded = new Map<number, number>();

  constructor(
    private readonly ssh: OpenSsh,
    private readonly host: FarHost,
    private readonly say: (news: string) => void,
  ) {}

  /** Serves one connection, on which it first sets up again what the last one had forwarded. */
  async serve(dropped: AbortSignal): Promise<void> {
    for (const [farPort, localPort] of this.forwarded)
      await this.ssh
        .forward(localPort, `localhost:${farPort}`)
        .catch(() => dropped.aborted || this.forwarded.delete(farPort));
    while (!dropped.aborted) {
      try {
        const request = await this.host.nextLink(dropped);
        const answer = await this.carry(request).catch((error: unknown) => ({ problem: messageOf(error) }));
        await this.host.call('remote.answerLink', { id: request.id, answer });
      } catch (error) {
        if (codeOf(error) === 'not_found')
          return this.say(`Belay on ${this.host.machine} is too old to forward ports. Update it, and connect again.`);
        await delay(RETRY_MS);
      }
    }
  }

  /** The request comes from the other machine, so it gets no more than a web address opened and a port forwarded. */
  private async carry({ url, inDefaultBrowser }: LinkRequest): Promise<CarriedLink> {
    const address = new URL(url);
    if (!['http:', 'https:'].includes(address.protocol)) throw new Error('Only web addresses are opened.');
    const farPort = loopbackPortOf(address);
    if (farPort !== undefined) {
      address.port = String(this.forwarded.get(farPort) ?? (await this.forward(farPort)));
      if (!address.hostname.endsWith('localhost')) address.hostname = '127.0.0.1';
    }
    return { url: address.href, opened: inDefaultBrowser && openInBrowser(address.href) };
  }

  /** The same number where it is free, since a dev server's pages often name their own port. */
  private async forward(farPort: number): Promise<number> {
    const localPort = farPort >= FIRST_USER_PORT && (await isFree(farPort)) ? farPort : await pickFreePort();
    await this.ssh.forward(localPort, `localhost:${farPort}`);
    this.forwarded.set(farPort, localPort);
    this.say(`Port ${farPort} of ${this.host.machine} is at localhost:${localPort}.`);
    return localPort;
  }
}

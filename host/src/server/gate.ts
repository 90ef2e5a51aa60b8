import type { IncomingHttpHeaders } from 'node:http';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { entranceOf, Tokens } from '../access';
import { Devices, Pairing } from '../devices';
import type { Caller } from '../operations';

/** Decides who is asking, for HTTP and sockets alike. */
@singleton()
export class Gate {
  constructor(
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Devices) private readonly devices: Devices,
    @inject(Pairing) private readonly pairing: Pairing,
  ) {}

  /** Why a request must be refused whatever its token. */
  refusalOf(headers: IncomingHttpHeaders): BelayError | undefined {
    const entrance = entranceOf(headers, this.pairing.proxy);
    return entrance instanceof BelayError ? entrance : undefined;
  }

  /** A device's token counts only through the proxy, and there no other does, so all access from outside is listed. */
  callerOf(headers: IncomingHttpHeaders, token: unknown): Caller {
    const entrance = entranceOf(headers, this.pairing.proxy);
    if (entrance instanceof BelayError) return { kind: 'anonymous' };
    return (entrance === 'proxy' ? this.devices : this.tokens).identify(token);
  }
}

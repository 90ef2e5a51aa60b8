import type { IncomingHttpHeaders } from 'node:http';
import { BelayError } from '@belay/sdk';

/** Any port, since a tunnel may end on another. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

/** Why a request must be refused whatever its token: it may come from a web page, directly or by DNS rebinding. */
export function foreignRequestError({ host = '', origin }: IncomingHttpHeaders): BelayError | undefined {
  if (!LOOPBACK_HOST.test(host)) {
    return new BelayError(
      'forbidden',
      'Belay answers only as localhost or 127.0.0.1. From another machine, use `ssh -L`.',
    );
  }
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return new BelayError(
      'forbidden',
      'Belay answers only its own page. Open it with the link that `belay url` prints.',
    );
  }
  return undefined;
}

import type { IncomingHttpHeaders } from 'node:http';
import { BelayError } from '@belay/sdk';

/** Any port, since a tunnel may end on another. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/;

/** How a request came: on loopback, or through the proxy that the user has named for devices. */
export type Entrance = 'loopback' | 'proxy';

/** An error for a request that must be refused whatever its token: it may come from a web page, directly or by DNS rebinding. */
export function entranceOf(headers: IncomingHttpHeaders, proxy: URL | undefined): Entrance | BelayError {
  const [host, origin] = [headers.host?.toLowerCase() ?? '', headers.origin?.toLowerCase()];
  const isLoopback = LOOPBACK_HOST.test(host);
  if (!isLoopback && host.replace(/:443$/, '') !== proxy?.host) {
    return new BelayError(
      'forbidden',
      'Belay answers only as localhost or 127.0.0.1. From another machine, use `ssh -L`; from a phone, `belay pair`.',
    );
  }
  if (origin === undefined) return isLoopback ? 'loopback' : 'proxy';
  // Some proxies pass the Host on, and others put their target in its place.
  if (origin === proxy?.origin) return 'proxy';
  if (isLoopback && origin === `http://${host}`) return 'loopback';
  return new BelayError('forbidden', 'Belay answers only its own page. Open it with the link that `belay url` prints.');
}

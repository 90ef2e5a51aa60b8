import type { Http } from '@belay/sdk';

const TIMEOUT_MS = 10_000;

/** A redirect is an answer, since following it could take a token to another host. */
export const pluginHttp: Http = Object.freeze<Http>({
  async get(url, headers) {
    const response = await fetch(url, { headers, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  },
});

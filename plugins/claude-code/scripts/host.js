// Part of the mod that runs inside Claude Code. It is how the other parts call Belay's host.

/** The host answers a poll within 20 seconds. */
const TIMEOUT_MS = 40_000;

/** Unset outside Belay, in a run with no person, and where a call would go through a proxy. */
let host;

const exemptsHost = (list) => list === '*' || list.split(/[\s,]+/).includes('127.0.0.1');

/** 2.1.358 sends even a call on loopback to the proxy, token and all. The user's settings may have set one. */
async function isProxied($) {
  const proxies = await Promise.all([
    $.env.get('HTTP_PROXY'),
    $.env.get('http_proxy'),
    $.env.get('HTTPS_PROXY'),
    $.env.get('https_proxy'),
    $.env.get('ALL_PROXY'),
    $.env.get('all_proxy'),
  ]);
  const exemptions = (await Promise.all([$.env.get('NO_PROXY'), $.env.get('no_proxy')])).filter(Boolean);
  return proxies.some(Boolean) && !(exemptions.length > 0 && exemptions.every(exemptsHost));
}

export const isInBelay = () => host !== undefined;

/** Resolves with `{ status, output }`, or with nothing if no host answered. `$` cannot leave its file, hence `fetch`. */
export async function callHost(fetch, operation, input) {
  try {
    const { status, text } = await fetch(`${host.url}/api/${operation}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${host.token}` },
      body: JSON.stringify(input),
      timeoutMs: TIMEOUT_MS,
      redirect: 'manual',
    });
    return { status, output: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

export function register(on) {
  on('session.start', async ($, event, next) => {
    const [url, token] = await Promise.all([$.env.get('BELAY_URL'), $.env.get('BELAY_TOKEN')]);
    if (event.isInteractive && url && token && !(await isProxied($))) host = { url, token };
    return next(event);
  });
}

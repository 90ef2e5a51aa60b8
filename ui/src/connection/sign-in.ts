import { BelayError, createClient, messageOf, type ErrorBody } from '@belay/sdk';
import { t } from '../strings';
import { deviceKind, isDevice } from './device';
import { connect, setConnection, socket } from './socket';

const TOKEN_KEY = 'belay.token';

/** The socket admits nobody without a token, so the call that gets one goes over HTTP. */
const callOverHttp = createClient(async (name, input) => {
  const response = await fetch(`/api/${name}`, { method: 'POST', body: JSON.stringify(input) }).catch((cause) => {
    throw new BelayError('host_unavailable', t('connection.notSent'), { cause });
  });
  const body: unknown = await response.json();
  return response.ok ? { output: body } : (body as { error: ErrorBody });
});

/** Takes the one-time code out of the address, so that it stays out of bookmarks and history. */
function takeCode(): string | null {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (code !== null) history.replaceState(null, '', location.pathname + location.search);
  return code;
}

const redeem = (code: string) =>
  isDevice ? callOverHttp('devices.redeem', { code, name: deviceKind() }) : callOverHttp('access.redeem', { code });

async function signIn(): Promise<void> {
  const code = takeCode();
  let reason: string | undefined;
  try {
    if (code) localStorage.setItem(TOKEN_KEY, (await redeem(code)).token);
  } catch (error) {
    // A used link is no obstacle to a browser that it has already signed in.
    reason = messageOf(error);
  }
  const token = localStorage.getItem(TOKEN_KEY);
  if (token) connect(token, reason);
  else if (!socket.active) setConnection({ status: 'signedOut', reason });
}

export function startConnection(): void {
  addEventListener('hashchange', () => void signIn());
  // A link that is opened in another tab signs this one in too.
  addEventListener('storage', ({ key }) => key === TOKEN_KEY && void signIn());
  void signIn();
}

// Takes Belay's orders inside an agent's CLI that runs on Node or Bun. A plugin's module imports the copy in
// $BELAY_HOME/bin. Nothing in here throws or prints: a host that is down must never show in the agent's terminal.
import { randomUUID } from 'node:crypto';
import net from 'node:net';

const RETRY_MS = 1000;
/** The host answers a poll within 20 seconds. */
const TIMEOUT_MS = 40_000;
const REMEMBERED_ORDERS = 200;
/** This Belay has no such operation, or no longer knows the session. */
const FINAL_STATUSES = [401, 404];

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS).unref());

/** On a bare socket, since Bun's HTTP clients would hand the token to the user's proxy. Nothing if no host answers. */
function call(operation, input) {
  const { hostname, host, port } = new URL(process.env.BELAY_URL);
  const body = JSON.stringify(input);
  const head = [
    `POST /api/${operation} HTTP/1.0`,
    `Host: ${host}`,
    `Authorization: Bearer ${process.env.BELAY_TOKEN}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  return new Promise((resolve) => {
    const chunks = [];
    const socket = net.connect(Number(port), hostname).unref();
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy());
    socket.on('data', (chunk) => chunks.push(chunk));
    socket.on('error', () => resolve(undefined));
    socket.on('close', () => resolve(parseReply(Buffer.concat(chunks).toString())));
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  });
}

function parseReply(text) {
  try {
    return { status: Number(text.split(' ', 2)[1]), output: JSON.parse(text.slice(text.indexOf('\r\n\r\n'))) };
  } catch {
    return undefined;
  }
}

async function obey(handlers, { id, order }) {
  let result;
  try {
    const handler = handlers[order.type] ?? (() => ({ outcome: 'refused', text: 'Its module is too old for this.' }));
    result = { outcome: 'done', ...(await handler(order)) };
  } catch (error) {
    result = { outcome: 'unknown', text: String(error?.message ?? error) };
  }
  while (!(await call('control.settle', { id, ...result }))) await pause();
}

/**
 * Obeys each order once, until Belay says that it is over. `handlers` has a function for each type of order, which may
 * return `{ outcome, text }`. `show` gets the errand line whenever it changes, and `''` while the host is away.
 */
export async function listen(handlers, show = () => {}) {
  if (!process.env.BELAY_URL || !process.env.BELAY_TOKEN) return;
  const listener = randomUUID();
  let taken = [];
  let shown = '';
  for (;;) {
    const reply = await call('control.poll', { listener, taken, line: shown });
    const { orders, line } = reply?.status === 200 ? reply.output : { orders: [], line: '' };
    try {
      if (line !== shown) show(line);
    } catch {
      // The line is only a reminder; orders go on without it.
    }
    shown = line;
    for (const each of orders.filter(({ id }) => !taken.includes(id))) {
      taken = [...taken, each.id].slice(-REMEMBERED_ORDERS);
      void obey(handlers, each);
    }
    if (FINAL_STATUSES.includes(reply?.status)) return;
    if (reply?.status !== 200) await pause();
  }
}

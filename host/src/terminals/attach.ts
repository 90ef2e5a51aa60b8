import { randomUUID } from 'node:crypto';
import { batchAcknowledgements, BelayError, inputChunks, isRunning } from '@belay/sdk';
import type { ClientToHostEvents, DroppedKey, HostToClientEvents } from '@belay/sdk';
import type { SocketAuth, TerminalSize, ViewEvent } from '@belay/sdk';
import { io, type Socket } from 'socket.io-client';
import { oneLine, refusalToSession } from '../base';
import type { Cli } from '../cli';
import { QueryFilter } from './query-filter';

const DETACH_KEY = '\x1d';
const view = 0;

/** Undoes whatever a program may have set. A full reset would also wipe the user's scrollback. */
const RESTORE =
  '\x18\x1b[?2026l\x1b[?1047l\x1b7\x1b[r\x1b8\x1b[?1;9;45;66;1000;1002;1003;1004;1006;1016;2004l\x1b[?7;25h' +
  '\x1b[4l\x1b[0m\x1b[0 q\x1b(B\x0f\x1b]8;;\x1b\\';
const CLEAR = '\x1b[?6l\x1b[H\x1b[2J';

const ownSize = (): TerminalSize => ({
  cols: Math.min(Math.max(process.stdout.columns || 80, 2), 1000),
  rows: Math.min(process.stdout.rows || 24, 500),
});

const NOTE_MS = 3000;

/** Drawn over the top row, leaving the cursor and the pen as they were. */
function noteOn({ key, command }: DroppedKey, session: string): string {
  const note = `Key guard: ${command ?? key} was held back. \`belay guard ${session} --off\` lifts it.`;
  return `\x1b7\x1b[H\x1b[0;7m\x1b[2K${oneLine(note).slice(0, ownSize().cols - 1)}\x1b8`;
}

type HostSocket = Socket<HostToClientEvents, ClientToHostEvents>;

/** Joins this process's terminal to a session's, and resolves with the reason for leaving. */
function relay(socket: HostSocket, session: string): Promise<string> {
  const { stdin, stdout } = process;
  let filter = new QueryFilter();
  let held = true;
  const acknowledge = batchAcknowledgements((length) => socket.emit('view:ack', { view, length }));
  const draw = (data: string, prefix = '') => stdout.write(prefix + filter.pass(data), () => acknowledge(data.length));
  const open = () => socket.emit('view:open', { view, session, size: ownSize(), claim: held, history: 0 });
  let noteTimer: NodeJS.Timeout | undefined;
  const showNote = (dropped: DroppedKey) => {
    stdout.write(noteOn(dropped, session));
    clearTimeout(noteTimer);
    // A new snapshot brings back what the note covered.
    noteTimer = setTimeout(() => socket.connected && open(), NOTE_MS).unref();
  };

  return new Promise((resolve, reject) => {
    const receive = (event: ViewEvent) => {
      if (event.type === 'snapshot') filter = new QueryFilter();
      if (event.type === 'snapshot') draw(event.data, RESTORE + CLEAR);
      else if (event.type === 'output') draw(event.data);
      else if (event.type === 'control') held = event.held;
      else if (event.type === 'dropped') showNote(event);
      else if (event.type === 'ended') resolve('The session has ended.');
      else if (event.type === 'refused') reject(new BelayError('wrong_state', event.message));
    };
    socket.on('view', (_, event) => receive(event));
    socket.on('connect', open);
    socket.on('connect_error', () => {
      if (!socket.active) reject(refusalToSession('attach'));
    });
    stdout.on('resize', () => socket.emit('view:fit', { view, size: ownSize() }));
    stdin.setEncoding('utf8').on('data', (data: string) => {
      if (data === DETACH_KEY) return resolve('Detached. The session keeps running.');
      // Keys typed while the host is away would land, unseen, on whatever shows by the time it is back.
      if (socket.connected) for (const chunk of inputChunks(data)) socket.emit('view:input', { view, data: chunk });
    });
    for (const signal of ['SIGTERM', 'SIGHUP']) process.once(signal, () => resolve('Detached.'));
  });
}

export async function attach(cli: Cli, reference: string): Promise<void> {
  const { stdin, stdout } = process;
  const session = await cli.call('sessions.show', { session: reference });
  if (!stdin.isTTY || !stdout.isTTY)
    throw new BelayError('usage', 'attach needs a terminal. In a script, use `belay screen` and `belay keys`.');
  if (!isRunning(session))
    throw new BelayError(
      'wrong_state',
      `"${session.name}" is not running. \`belay resume ${session.id}\` starts it again.`,
    );
  if (session.id === process.env.BELAY_SESSION)
    throw new BelayError('wrong_state', 'This is that session. Attach from another terminal.');

  const { url, token } = await cli.endpoint();
  const auth: SocketAuth = { token, windowId: randomUUID(), kind: 'terminal' };
  const socket: HostSocket = io(url, {
    auth,
    transports: ['websocket'],
    reconnectionDelay: 200,
    reconnectionDelayMax: 1000,
  });
  stdin.setRawMode(true);
  const reason = await relay(socket, session.id).finally(() => {
    socket.close();
    stdin.setRawMode(false).pause();
    stdout.write(`${RESTORE}\x1b[${ownSize().rows};1H\n`);
  });
  cli.warn(reason);
}

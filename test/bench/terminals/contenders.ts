// Belay and its peers behind one face: `open(...args)` runs a program and gives a client's line to it.
import { execFileSync, fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { batchAcknowledgements } from '@belay/sdk';
import pty from 'node-pty';
import { io } from 'socket.io-client';
import WebSocket from 'ws';
import { Belay } from '../../rig/belay';
import { onPath } from '../../rig/needs';
import { Sandbox } from '../../rig/sandbox';
import { toolPath } from '../../rig/tools.js';
import { processEnds } from '../../rig/waiting';
import { Line } from './line';
import { HISTORY_LINES, installPrograms, SIZE } from './programs';

/** The keeper, the host and one socket.io client, which acknowledges output as a window does. */
export async function startBelay(belay = new Belay()) {
  const { command, bytes } = installPrograms(belay.user);
  const { socket } = await belay.connect();
  const { pid, keeperPid } = await belay.call('host.status');
  const lines = new Map();
  let lastView = 0;
  socket.on('view', (view, { data }) => {
    if (data === undefined) return;
    lines.get(view).receive(data);
    lines.get(view).acknowledge(data.length);
  });

  const open = async (...args) => {
    const { id: session } = await belay.open({
      provider: 'shell',
      args: [...command, ...args.map(String)],
      size: SIZE,
    });
    const view = ++lastView;
    const line = Object.assign(new Line(), {
      session,
      type: (data) => socket.emit('view:input', { view, data }),
      acknowledge: batchAcknowledgements((length) => socket.emit('view:ack', { view, length })),
      detach: () => socket.emit('view:close', { view }),
      close: () => belay.call('sessions.close', { session }),
    });
    lines.set(view, line);
    socket.emit('view:open', { view, session, size: SIZE, claim: true, history: 0 });
    await line.ready;
    return line;
  };
  const historyOf = ({ session }) => belay.screen({ id: session }, { history: true });
  return { name: 'Belay', belay, bytes, pids: [keeperPid, pid], open, historyOf, stop: () => belay.dispose() };
}

/** A server on a socket of its own, and for each terminal a client that is attached in a PTY. */
export function startTmux() {
  const file = onPath('tmux');
  if (!file) throw new Error('This benchmark needs tmux on PATH.');
  const user = new Sandbox();
  const { command } = installPrograms(user);
  const settings = ['status off', 'escape-time 0', 'exit-empty off', `history-limit ${HISTORY_LINES}`];
  const config = user.write('tmux.conf', settings.map((setting) => `set -g ${setting}\n`).join(''));
  const flags = ['-S', path.join(user.root, 'tmux.sock'), '-f', config];
  const env = { ...user.env, TERM: 'xterm-256color' };
  const tmux = (...args) => execFileSync(file, [...flags, ...args], { env, encoding: 'utf8', maxBuffer: Infinity });
  const pid = Number(tmux('start-server', ';', 'display-message', '-p', '#{pid}'));
  let count = 0;

  const open = async (...args) => {
    const session = `s${++count}`;
    const words = [...flags, 'new-session', '-s', session, ...command, ...args.map(String)];
    const client = pty.spawn(file, words, { ...SIZE, env, name: env.TERM });
    const line = Object.assign(new Line(), {
      session,
      // node-pty's own `write` goes through the thread pool, which would be charged to tmux.
      type: (data) => fs.writeSync(client.fd, data),
      detach: () => client.kill(),
      close: () => tmux('kill-session', '-t', `=${session}`),
    });
    client.onData((data) => line.receive(data));
    await line.ready;
    return line;
  };
  const historyOf = ({ session }) => tmux('capture-pane', '-p', '-S', '-', '-t', `=${session}:`);
  const stop = async () => {
    tmux('kill-server');
    await processEnds(pid);
    user.remove();
  };
  return { name: 'tmux', pids: [pid], open, historyOf, stop };
}

const TTYD_DATA = '0';

/** One server on a free loopback port, and a WebSocket for each terminal. It keeps no screen. */
export async function startTtyd() {
  const file = toolPath('ttyd');
  if (!file) throw new Error('This benchmark needs ttyd, which `npm run bench` installs if micromamba is on PATH.');
  const user = new Sandbox();
  const { command } = installPrograms(user);
  const flags = [
    '--interface',
    '127.0.0.1',
    '--port',
    '0',
    '--writable',
    '--url-arg',
    '--base-path',
    `/${randomUUID()}`,
  ];
  const server = spawn(file, [...flags, ...command], { env: user.env, stdio: ['ignore', 'ignore', 'pipe'] });
  const port = await new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error('ttyd did not start')));
    readline.createInterface({ input: server.stderr }).on('line', (logged) => {
      const listening = /Listening on port: (\d+)/.exec(logged);
      if (listening) resolve(listening[1]);
    });
  });

  const open = async (...args) => {
    const query = new URLSearchParams(args.map((arg) => ['arg', arg]));
    const socket = new WebSocket(`ws://127.0.0.1:${port}${flags.at(-1)}/ws?${query}`, 'tty', {
      perMessageDeflate: false,
    });
    const line = Object.assign(new Line(), {
      type: (data) => socket.send(TTYD_DATA + data),
      close: () => socket.terminate(),
    });
    socket.on('message', (message) => {
      const text = message.toString();
      if (text.startsWith(TTYD_DATA)) line.receive(text.slice(1));
    });
    await once(socket, 'open');
    socket.send(JSON.stringify({ columns: SIZE.cols, rows: SIZE.rows }));
    await line.ready;
    return line;
  };
  const stop = async () => {
    server.kill('SIGKILL');
    await processEnds(server.pid);
    user.remove();
  };
  return { name: 'ttyd', pids: [server.pid], open, stop };
}

/** Only for the echo, where it shows what Belay's way costs with no Belay in it. */
export async function startBareRelay() {
  const user = new Sandbox();
  const words = ['host', path.join(user.root, 'relay.sock'), ...installPrograms(user).command, 'echo'];
  const host = fork(path.join(import.meta.dirname, 'bare-relay.js'), words, { env: user.env, execArgv: [] });
  const [{ port, keeperPid }] = await once(host, 'message');
  const socket = io(`http://127.0.0.1:${port}`, { transports: ['websocket'] });
  let line;
  socket.on('view', (_view, { data }) => line.receive(data));

  const open = async () => {
    line = Object.assign(new Line(), {
      type: (data) => socket.emit('view:input', { view: 1, data }),
      close: () => socket.emit('view:close'),
    });
    socket.emit('view:open');
    await line.ready;
    return line;
  };
  const stop = async () => {
    socket.close();
    host.disconnect();
    await Promise.all([host.pid, keeperPid].map((pid) => processEnds(pid)));
    user.remove();
  };
  return { name: 'A bare relay', pids: [keeperPid, host.pid], open, stop };
}

/** Starts each, and has it stopped at the end. */
export async function startAll(atEnd, starters = [startBelay, startTmux, startTtyd]) {
  const contenders = [];
  for (const start of starters) {
    const contender = await start();
    atEnd(contender.stop);
    contenders.push(contender);
  }
  return contenders;
}

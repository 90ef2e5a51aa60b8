import { spawn } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { pollFor } from '../base';
import type { Home, Installation } from '../home';
import { ownScope, type Wrapper } from './own-scope';

const START_TIMEOUT_MS = 20_000;
const NODE_FLAGS = [
  // Output is garbage as soon as it is parsed. V8 would keep 30 MB more for it, and be no faster.
  '--max-semi-space-size=2',
  // With every core busy, a collection would hold up typing while it waits for its helper threads.
  '--single-threaded-gc',
];
const MAX_LOG_BYTES = 1024 * 1024;
const NO_WRAPPER: Wrapper = { words: [], env: {} };

function dial(socketPath: string): Promise<net.Socket | undefined> {
  return new Promise((resolve) => {
    const socket = net.connect(socketPath, () => resolve(socket));
    socket.once('error', () => resolve(undefined));
  });
}

export async function keeperRuns(home: Home): Promise<boolean> {
  return (await dial(home.keeperSocket()))?.destroy() !== undefined;
}

const logFileOf = (home: Home) => path.join(home.logs, 'keeper.log');

/** Resolves with nothing when the keeper does not come up. */
async function start(home: Home, installation: Installation, { words, env }: Wrapper): Promise<net.Socket | undefined> {
  const socketPath = home.keeperSocket();
  fs.rmSync(socketPath, { force: true });
  const logFile = logFileOf(home);
  const oversized = (fs.statSync(logFile, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES;
  const log = fs.openSync(logFile, oversized ? 'w' : 'a', 0o600);
  const [program, ...args] = [...words, process.execPath, ...NODE_FLAGS, installation.keeper, socketPath] as const;
  // Each terminal brings its own environment and folder, so the keeper holds on to nobody's.
  const keeper = spawn(program, args, { cwd: '/', env, detached: true, stdio: ['ignore', 'ignore', log] });
  fs.closeSync(log);
  keeper.unref();

  const ended = () => keeper.exitCode !== null || keeper.signalCode !== null;
  const socket = await pollFor(async () => (await dial(socketPath)) ?? ended(), { timeoutMs: START_TIMEOUT_MS });
  if (socket instanceof net.Socket) return socket;
  // It must not come up beside the next one.
  keeper.kill('SIGKILL');
  return undefined;
}

/** Connects to this home's keeper, starting one if none answers. Only the holder of the host's lock may call it. */
export async function dialOrStartKeeper(home: Home, installation: Installation): Promise<net.Socket> {
  const running = await dial(home.keeperSocket());
  if (running) return running;
  const scope = ownScope();
  const started = (scope && (await start(home, installation, scope))) ?? (await start(home, installation, NO_WRAPPER));
  if (started) return started;
  throw new BelayError('keeper_unavailable', `The keeper did not start. ${logFileOf(home)} has the reason.`);
}

import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { createClient } from '@belay/sdk/client';
import { Sandbox } from './sandbox';
import { SocketClient } from './socket-client';
import { isAlive, processEnds, whenever } from './waiting';

export const BIN = fileURLToPath(new URL('../../host/bin/belay.js', import.meta.url));

function matches(value, wanted) {
  if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted)) return isDeepStrictEqual(value, wanted);
  return Object.entries(wanted).every(([key, each]) => matches(value?.[key], each));
}

/** The built product, for a throwaway user. Change `env` before the first command starts the host. */
export class Belay {
  user = new Sandbox();
  home = path.join(this.user.root, 'belay');
  env = { ...this.user.env, BELAY_HOME: this.home };
  project = this.user.repository('shop');
  bin = BIN;
  cleanups = [];

  /** Runs `belay`. A last argument that is an object gives `env`, `cwd` or `input`. */
  run(...words) {
    const { env, cwd = this.project, input = '' } = typeof words.at(-1) === 'object' ? words.pop() : {};
    return new Promise((resolve) => {
      const options = { cwd, env: { ...this.env, ...env }, maxBuffer: Infinity };
      const child = execFile(process.execPath, [this.bin, ...words], options, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, stdout, stderr }),
      );
      child.stdin.on('error', () => {}).end(input);
    });
  }

  /** Runs `belay … --json`, which must succeed. */
  async json(...words) {
    const end = words.findIndex((word) => word === '--' || typeof word === 'object');
    const { status, stdout, stderr } = await this.run(...words.toSpliced(end < 0 ? words.length : end, 0, '--json'));
    if (status !== 0) throw new Error(`belay ${words.join(' ')} exited with ${status}: ${stderr}`);
    return JSON.parse(stdout);
  }

  async start() {
    this.status = await this.json('start');
    return this.status;
  }

  get ownerToken() {
    return fs.readFileSync(path.join(this.home, 'owner-token'), 'utf8');
  }

  /** A typed client with a token of choice. It starts the host the first time. */
  clientWith(token = () => this.ownerToken) {
    return createClient(async (name, input) => {
      const { url } = this.status ?? (await this.start());
      const headers = { authorization: `Bearer ${token()}`, connection: 'close' };
      const response = await fetch(`${url}/api/${name}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(input ?? {}),
      });
      const body = JSON.parse(await response.text());
      return response.ok ? { output: body } : body;
    });
  }

  call = this.clientWith();

  open(options) {
    return this.call('sessions.open', { cwd: this.project, ...options });
  }

  keys({ id }, text) {
    return this.call('terminals.keys', { session: id, text });
  }

  async screen({ id }, { history = false } = {}) {
    return (await this.call('terminals.screen', { session: id, history })).text;
  }

  /** A new socket client, once it has the workspace. */
  async connect(options) {
    const { url } = this.status ?? (await this.start());
    const client = new SocketClient(url, this.ownerToken, options);
    this.onDispose(() => client.close());
    await client.when(() => true);
    return client;
  }

  /** Resolves with the session once it has the wanted fields, or passes the wanted test. */
  async until(session, wanted) {
    const passes = typeof wanted === 'function' ? wanted : (each) => matches(each, wanted);
    const observer = await (this.observer ??= this.connect());
    // The reply follows every change that the host had made by then, so no earlier state can pass.
    await observer.socket.emitWithAck('call', 'host.status', {});
    return observer.when(
      ({ sessions }) => sessions.has(session.id) && passes(sessions.get(session.id)) && sessions.get(session.id),
      async () => `The session never became ${JSON.stringify(wanted) ?? wanted}.\n${await this.describe(session)}`,
    );
  }

  /** Resolves with a checkout, as a window sees it, once it has the wanted fields. `undefined` waits for it to go. */
  async checkoutShows(folder, wanted) {
    const observer = await (this.observer ??= this.connect());
    const now = () => observer.checkouts.get(folder);
    await observer.when(
      () => matches(now(), wanted),
      () => `Wanted ${JSON.stringify(wanted)}, and last saw ${JSON.stringify(now())}`,
    );
    return now();
  }

  /** Resolves with the screen's text once it holds a string or matches a pattern. */
  async screenShows(session, wanted) {
    const view = (await (this.observer ??= this.connect())).view(session.id);
    const look = async () => {
      const text = await this.screen(session);
      return (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) && text;
    };
    const failure = async () => `The screen never showed ${wanted}.\n${await this.describe(session)}`;
    return whenever(view, 'event', look, failure).finally(view.close);
  }

  async describe(session) {
    const outputs = await Promise.all(['show', 'explain', 'screen'].map((command) => this.run(command, session.id)));
    return outputs.map(({ stdout, stderr }) => stdout + stderr).join('\n');
  }

  dropPlugin(name, source) {
    return this.user.write(path.join(this.home, 'plugins', name), source);
  }

  async killHost() {
    const { pid } = await this.json('status');
    process.kill(pid, 'SIGKILL');
    await processEnds(pid);
  }

  /** Runs after Belay has quit, the latest first. */
  onDispose(cleanup) {
    this.cleanups.unshift(cleanup);
  }

  /** Quits, and fails if that did not work or the host had met an error that nothing handled. */
  async dispose() {
    const { status, stderr } = await this.run('quit', '--force', { cwd: '/' });
    for (const pid of status === 0 ? [] : [this.status?.pid, this.status?.keeperPid]) {
      if (pid && isAlive(pid)) process.kill(pid, 'SIGKILL');
    }
    for (const cleanup of this.cleanups) await cleanup();
    const logs = ['host.log', 'keeper.log'].map((name) => path.join(this.home, 'logs', name)).filter(fs.existsSync);
    const lines = logs.flatMap((file) => fs.readFileSync(file, 'utf8').split('\n'));
    const faults = lines.filter((line) => /"msg":"(uncaught|unhandled|an operation failed)|^[^{]/.test(line));
    this.user.remove();
    if (status !== 0) throw new Error(`belay quit failed: ${stderr}`);
    if (faults.length > 0) throw new Error(`Belay logged faults:\n${faults.join('\n')}`);
  }
}

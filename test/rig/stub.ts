import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import readline from 'node:readline';
import { fileURLToPath } from 'node:url';
import { whenever } from './waiting';

export const STUB_AGENT = fileURLToPath(new URL('./stub-agent.js', import.meta.url));
const STUB_PLUGIN = fs.readFileSync(new URL('./stub-plugin.mjs', import.meta.url), 'utf8');

/** The test's hold on one running stub agent: its `pid`, `argv`, `env`, `cwd`, `size` and all its `input`. */
export class Stub extends EventEmitter {
  input = '';
  results = new Map();
  lastId = 0;

  constructor(socket) {
    super();
    this.socket = socket.on('error', () => {});
    const lines = readline.createInterface({ input: socket }).on('error', () => {});
    lines.on('line', (line) => {
      const { started, input = '', size = this.size, id, result } = JSON.parse(line);
      Object.assign(this, started, { size, input: this.input + input });
      if (id) this.results.set(id, { result });
      this.emit('update');
    });
  }

  /** The session that it runs in. */
  get id() {
    return this.env.BELAY_SESSION;
  }

  when(check) {
    const failure = () =>
      `The stub never passed: ${check}\nSize ${JSON.stringify(this.size)}, input ${JSON.stringify(this.input.slice(-500))}`;
    return whenever(this, 'update', () => check(this), failure);
  }

  receives(text) {
    return this.when(({ input }) => input.includes(text));
  }

  async act(action, ...args) {
    const id = ++this.lastId;
    this.socket.write(`${JSON.stringify({ id, action, args })}\n`);
    return (await this.when(({ results }) => results.get(id))).result;
  }

  /** Prints to its terminal. */
  write(text) {
    return this.act('write', text);
  }

  /** Starts a new cursor line, which is what the stub's plugin reads: `> draft`, `thinking` or `Allow …`. */
  show(line) {
    return this.write(`\r\n${line}`);
  }

  /** Writes an OSC 7501 report, such as `state=working`. */
  status(body) {
    return this.write(`\x1b]7501;${body}\x07`);
  }

  /** Runs a shell command to its end, as a tool call would. Resolves with `status`, `stdout` and `stderr`. */
  run(command, input = '') {
    return this.act('run', command, input);
  }

  /** Reports activity events through the real hook script. */
  report(...events) {
    return this.run('"$BELAY_HOOK" belay', JSON.stringify({ events }));
  }

  /** Leaves a shell command running, and resolves with its pid. */
  spawn(command, { setsid = false } = {}) {
    return this.act('spawn', command, setsid);
  }

  exit(code = 0) {
    this.socket.write(`${JSON.stringify({ action: 'exit', args: [code] })}\n`);
  }
}

/** Gives a Belay the stub agent and its plugin. Make it before the host starts. */
export class Stubs extends EventEmitter {
  unclaimed = [];

  constructor(belay) {
    super();
    this.setMaxListeners(0);
    this.belay = belay;
    belay.env.STUB_SOCKET = path.join(belay.user.root, 'stubs.sock');
    belay.user.link('stub-agent', STUB_AGENT);
    belay.dropPlugin('stub.mjs', STUB_PLUGIN);

    const sockets = [];
    const server = net.createServer((socket) => {
      sockets.push(socket);
      const stub = new Stub(socket).once('update', () => {
        this.unclaimed.push(stub);
        this.emit('started');
      });
    });
    server.listen(belay.env.STUB_SOCKET);
    belay.onDispose(() => {
      for (const socket of sockets) socket.destroy();
      server.close();
    });
  }

  /** The stub that starts next, or next in the given session. */
  next(session) {
    const claim = () => {
      const index = this.unclaimed.findIndex((stub) => !session || stub.id === session.id);
      return index >= 0 && this.unclaimed.splice(index, 1)[0];
    };
    return whenever(
      this,
      'started',
      claim,
      async () => `No stub started.\n${session ? await this.belay.describe(session) : ''}`,
    );
  }

  /** Opens a session. The stub serves as that session wherever the harness takes one. */
  async open(options) {
    return this.next(await this.belay.open({ provider: 'stub', ...options }));
  }

  /** Opens a session and brings it to its prompt. */
  async openReady(options) {
    const stub = await this.open(options);
    await stub.write('> ');
    await this.belay.until(stub, { state: 'ready' });
    return stub;
  }
}

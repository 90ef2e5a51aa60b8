import readline from 'node:readline';
import { text as readAll } from 'node:stream/consumers';
import { BelayError, codeOf, type Client, type ErrorBody, type InputOf, type OutputOf } from '@belay/sdk';
import { Command } from '@commander-js/extra-typings';
import { isWithin, oneLine } from '../base';
import type { Home, Installation } from '../home';
import { AS_JSON, AS_OWNER } from './format';
import { HostControl } from './host-control';
import { httpClient, type Endpoint } from './http-transport';
import { EXIT } from './run-cli';

const PROGRESS_MS = 250;
/** A call that is cut off this often may be what ends the host. */
const MAX_ATTEMPTS = 10;

type Keyed = 'errands.send' | 'errands.open' | 'errands.reply';

/** A refused connection was never heard, so it is safe to start a host and ask again. */
const wasRefused = (error: unknown) => error instanceof BelayError && codeOf(error.cause) === 'ECONNREFUSED';

/** What a feature's commands are built with. */
export class Cli {
  readonly program = new Command('belay')
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .enablePositionalOptions();
  readonly host = new HostControl(this.home, this.installation);

  /** What follows `--`. */
  readonly rest = this.argv.includes('--') ? this.argv.slice(this.argv.indexOf('--') + 1) : [];
  private readonly flags = this.argv.slice(0, this.argv.length - this.rest.length);
  /** Read from the words themselves, since a usage error must be JSON too. */
  readonly json = this.flags.includes('--json');

  constructor(
    readonly home: Home,
    readonly installation: Installation,
    readonly argv: readonly string[],
  ) {}

  /** A command with the flags that all share. */
  command(name: string, description: string, parent: Command = this.program): Command {
    return parent.command(name).description(description).option('--json', AS_JSON).option('--owner', AS_OWNER);
  }

  /** The host's address and this caller's token. It starts the host if none runs. */
  async endpoint(): Promise<Endpoint> {
    const found = this.host.endpoint();
    if (!found) await this.host.ensure();
    const endpoint = found ?? this.host.endpoint();
    if (!endpoint)
      throw new BelayError('host_unavailable', 'The host ended just after it started. Run `belay serve` to see why.');
    return { url: endpoint.url, token: this.sessionToken ?? endpoint.token };
  }

  /** A session that points BELAY_HOME elsewhere is no session of that other Belay. */
  get sessionToken(): string | undefined {
    const { BELAY_TOKEN, BELAY_SPOOL } = process.env;
    const ofOtherHome = BELAY_SPOOL !== undefined && !isWithin(this.home.root, BELAY_SPOOL);
    return this.flags.includes('--owner') || ofOtherHome ? undefined : BELAY_TOKEN || undefined;
  }

  readonly call = this.callUnless(undefined);

  /** A client that hangs up when the signal aborts. */
  callUnless(signal: AbortSignal | undefined): Client {
    return async (name, input) => {
      try {
        return await httpClient(await this.endpoint(), { signal })(name, input);
      } catch (error) {
        if (!wasRefused(error)) throw error;
        await this.host.ensure();
        return httpClient(await this.endpoint(), { signal })(name, input);
      }
    };
  }

  /** For a call that is harmless to repeat: one that a restart of the host cuts off is made again. */
  readonly callPatiently: Client = async (name, input) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.call(name, input);
      } catch (error) {
        if (codeOf(error) !== 'host_unavailable' || attempt === MAX_ATTEMPTS) throw error;
        await this.host.untilBack(Infinity);
      }
    }
  };

  /** Gives the call a key, by which the host knows a repeat, so that it takes effect once across a restart. */
  callOnce<Name extends Keyed>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return this.callPatiently(name, { ...input, key: crypto.randomUUID() });
  }

  /** A TEXT argument, for which `-` means stdin. */
  async text<Value extends string | undefined>(value: Value): Promise<Value | string> {
    return value === '-' ? readAll(process.stdin) : value;
  }

  /** Shows at a terminal what the host is doing to a repository, until `work` is over. */
  async withProgress<Result>(project: string, work: Promise<Result>): Promise<Result> {
    if (!process.stderr.isTTY) return work;
    let isOver = false;
    const show = (text: string | null) =>
      !isOver && process.stderr.write(`\r\x1b[K${oneLine(text ?? '').slice(0, process.stderr.columns - 1)}`);
    const timer = setInterval(
      () =>
        void this.call('worktrees.progress', { project }).then(
          ({ text }) => show(text),
          () => undefined,
        ),
      PROGRESS_MS,
    );
    return work.finally(() => {
      clearInterval(timer);
      show(null);
      isOver = true;
    });
  }

  /** Anything but a yes is a no: the end of input, Ctrl+C, and having no terminal to ask at. */
  async confirm(question: string): Promise<boolean> {
    if (!process.stdin.isTTY) return false;
    const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
    return new Promise<boolean>((resolve) => {
      terminal.once('close', () => resolve(false));
      terminal.question(`${question} [y/N] `, (answer) => resolve(/^y(es)?$/i.test(answer.trim())));
    }).finally(() => terminal.close());
  }

  print(value: unknown, forPeople: string, notices: readonly string[] = []): void {
    for (const notice of notices) this.warn(oneLine(notice));
    const output = this.json ? JSON.stringify(value) : forPeople;
    if (output !== '') process.stdout.write(`${output}\n`);
  }

  /** A failure that comes with a result, such as the checks that were run. */
  printFailure(error: ErrorBody, value: object, forPeople: string): void {
    this.print({ error, ...value }, forPeople);
    this.warn(oneLine(error.message));
    process.exitCode = EXIT.failed;
  }

  /** A remark that is no part of the result. */
  warn(message: string): void {
    process.stderr.write(`belay: ${message}\n`);
  }
}

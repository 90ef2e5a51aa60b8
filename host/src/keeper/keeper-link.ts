import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, fingerprintOf, pollFor, withDeadline } from '../base';
import { Home, Installation } from '../home';
import { KeeperConnection } from './keeper-connection';
import type { Method, Observation, ParamsOf, ResultOf, TerminalInfo, ViewerEvent } from './protocol';
import { dialOrStartKeeper, keeperRuns } from './start-keeper';

const HELLO_TIMEOUT_MS = 10_000;
const LEAVE_TIMEOUT_MS = 5000;

const terminalIn = (params: object) => ('terminal' in params ? String(params.terminal) : '');

interface Greeted {
  connection: KeeperConnection;
  terminals: TerminalInfo[];
}

/**
 * The host's way to the keeper. When one keeper dies, the next request starts another.
 * One from an earlier installation is replaced as soon as it has no terminal.
 */
@singleton()
export class KeeperLink {
  private readonly observed = new Emitter<Observation>();
  private readonly lost = new Emitter();
  private readonly connected = new Emitter();
  readonly onObserved = this.observed.listen;
  /** The keeper died, and every terminal with it. */
  readonly onLost = this.lost.listen;
  readonly onConnected = this.connected.listen;

  pid: number | null = null;
  /** It is not the keeper that was installed when this host reached it. */
  isOutdated = false;
  /** Those that the keeper has, or has been asked for. */
  private terminals = new Set<string>();
  private greeting: Promise<Greeted> | undefined;
  private connection: KeeperConnection | undefined;
  private readonly viewers = new Map<number, (event: ViewerEvent) => void>();
  private lastViewer = 0;

  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
  ) {}

  /** Resolves with the terminals that the keeper had when this host reached it. */
  async connect(): Promise<TerminalInfo[]> {
    return (await this.greeted()).terminals;
  }

  async request<Name extends Method>(method: Name, params: ParamsOf<Name>): Promise<ResultOf<Name>> {
    const connection = this.connection ?? (await this.greeted()).connection;
    const reply = connection.request(method, params);
    const terminal = terminalIn(params);
    if (method === 'spawn' && !this.terminals.has(terminal)) {
      this.terminals.add(terminal);
      reply.catch(() => this.forget(terminal));
    }
    if (method === 'remove') this.forget(terminal);
    return reply;
  }

  /** For what needs no answer and means nothing to a later keeper. */
  notify<Name extends Method>(method: Name, params: ParamsOf<Name>): void {
    this.connection?.notify(method, params);
    if (method === 'remove') this.forget(terminalIn(params));
  }

  /** Streams a terminal to `receive`, starting with a snapshot. */
  attach(terminal: string, history: number, receive: (event: ViewerEvent) => void): Attachment {
    const viewer = ++this.lastViewer;
    this.viewers.set(viewer, receive);
    this.notify('attach', { terminal, viewer, history });
    return {
      acknowledge: (length) => this.notify('ack', { viewer, length }),
      detach: () => {
        this.viewers.delete(viewer);
        this.notify('detach', { viewer });
      },
    };
  }

  /** Ends the keeper, and with it whatever still runs in it. */
  async dismiss(): Promise<void> {
    // One that is replacing another would otherwise stay behind.
    await this.greeting?.catch(() => undefined);
    const { connection } = this;
    this.connection = undefined;
    await connection?.request('leave', {});
  }

  private forget(terminal: string): void {
    this.terminals.delete(terminal);
    const { connection } = this;
    if (!connection || !this.isOutdated || this.terminals.size > 0) return;
    // Within this tick, so that no request can give the old keeper another terminal.
    this.connection = this.greeting = undefined;
    this.greeted(() => this.replace(connection)).catch(() => undefined);
  }

  private async replace(outdated: KeeperConnection): Promise<Greeted> {
    await outdated.request('leave', {}).catch(() => undefined);
    await pollFor(async () => !(await keeperRuns(this.home)), { timeoutMs: LEAVE_TIMEOUT_MS });
    this.pid = null;
    return this.greet({ mayReplace: false });
  }

  private greeted(reach = () => this.greet({ mayReplace: true })): Promise<Greeted> {
    this.greeting ??= reach().catch((error: unknown) => {
      this.greeting = undefined;
      throw error;
    });
    return this.greeting;
  }

  private async greet({ mayReplace }: { mayReplace: boolean }): Promise<Greeted> {
    const connection: KeeperConnection = new KeeperConnection(await dialOrStartKeeper(this.home, this.installation), {
      observed: (observation) => this.observed.emit(observation),
      viewed: (viewer, event) => this.viewers.get(viewer)?.(event),
      closed: () => {
        if (this.connection !== connection) return;
        this.connection = this.greeting = undefined;
        this.pid = null;
        this.lost.emit();
      },
    });
    const { pid, terminals, build } = await withDeadline(connection.request('hello', {}), HELLO_TIMEOUT_MS, () => {
      connection.close();
      return new BelayError('keeper_unavailable', 'The keeper does not answer. If it was suspended, continue it.');
    });
    const installed = fingerprintOf([this.installation.keeper]);
    this.isOutdated = installed !== undefined && installed !== build;
    if (this.isOutdated && terminals.length === 0 && mayReplace) return this.replace(connection);
    this.terminals = new Set(terminals.map(({ terminal }) => terminal));
    this.connection = connection;
    this.pid = pid;
    this.connected.emit();
    return { connection, terminals };
  }
}

export interface Attachment {
  acknowledge(length: number): void;
  detach(): void;
}

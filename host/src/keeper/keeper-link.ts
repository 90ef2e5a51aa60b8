import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, withDeadline } from '../base';
import { Home, Installation } from '../home';
import { KeeperConnection } from './keeper-connection';
import type { Method, Observation, ParamsOf, ResultOf, TerminalInfo, ViewerEvent } from './protocol';
import { dialOrStartKeeper } from './start-keeper';

const HELLO_TIMEOUT_MS = 10_000;

interface Greeted {
  connection: KeeperConnection;
  terminals: TerminalInfo[];
}

/** The host's way to the keeper. When one keeper dies, the next request starts another. */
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
    return (this.connection ?? (await this.greeted()).connection).request(method, params);
  }

  /** For what needs no answer and means nothing to a later keeper. */
  notify<Name extends Method>(method: Name, params: ParamsOf<Name>): void {
    this.connection?.notify(method, params);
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
    const { connection } = this;
    this.connection = undefined;
    await connection?.request('leave', {});
  }

  private greeted(): Promise<Greeted> {
    this.greeting ??= this.greet().catch((error: unknown) => {
      this.greeting = undefined;
      throw error;
    });
    return this.greeting;
  }

  private async greet(): Promise<Greeted> {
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
    const { pid, terminals } = await withDeadline(connection.request('hello', {}), HELLO_TIMEOUT_MS, () => {
      connection.close();
      return new BelayError('keeper_unavailable', 'The keeper does not answer. If it was suspended, continue it.');
    });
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

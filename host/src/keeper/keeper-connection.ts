import type { Socket } from 'node:net';
import { BelayError } from '@belay/sdk';
import { encodeFrame, FrameDecoder } from './framing';
import type { KeeperMessage, Method, Observation, ParamsOf, ResultOf, ViewerEvent } from './protocol';

export interface ConnectionListener {
  observed(observation: Observation): void;
  viewed(viewer: number, event: ViewerEvent): void;
  closed(): void;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const keeperGone = () =>
  new BelayError('keeper_unavailable', 'The keeper has gone, and a new one is starting. Try again in a moment.');

/** The host's end of one connection: requests and their replies. */
export class KeeperConnection {
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  constructor(
    private readonly socket: Socket,
    private readonly listener: ConnectionListener,
  ) {
    const decoder = new FrameDecoder<KeeperMessage>();
    socket.on('data', (chunk) => {
      for (const { message, body } of decoder.push(chunk)) this.receive(message, body);
    });
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      for (const pending of this.pending.values()) pending.reject(keeperGone());
      listener.closed();
    });
  }

  request<Name extends Method>(method: Name, params: ParamsOf<Name>): Promise<ResultOf<Name>> {
    if (this.socket.destroyed) return Promise.reject(keeperGone());
    const id = ++this.lastId;
    this.socket.write(encodeFrame({ id, method, params }));
    return new Promise((resolve, reject) => this.pending.set(id, { resolve, reject }));
  }

  notify<Name extends Method>(method: Name, params: ParamsOf<Name>): void {
    this.socket.write(encodeFrame({ method, params }));
  }

  close(): void {
    this.socket.destroy();
  }

  /** A message of an unknown type comes from a newer keeper, and is passed over. */
  private receive(message: KeeperMessage, body: string): void {
    switch (message.type) {
      case 'output':
        return this.listener.viewed(message.viewer, { type: 'output', data: body });
      case 'viewer':
        return this.listener.viewed(message.viewer, message.event);
      case 'observed':
        return this.listener.observed(message.observation);
      case 'reply': {
        const pending = this.pending.get(message.id);
        this.pending.delete(message.id);
        if (message.error === undefined) pending?.resolve(message.result);
        else pending?.reject(new BelayError('wrong_state', `The session cannot do that: ${message.error}.`));
      }
    }
  }
}

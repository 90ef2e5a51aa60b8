import { BelayError, DEVICES_TOPIC, type Device } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { hashOf, newSecret } from '../access';
import type { Unsubscribe } from '../base';
import type { Caller } from '../operations';
import { Topics } from '../topics';
import { DeviceTable } from './device-table';

interface Connection {
  deviceId: string;
  close: () => void;
}

/** The paired devices: whose a token is, and which are connected. */
@singleton()
export class Devices {
  private readonly connections = new Set<Connection>();

  constructor(
    @inject(DeviceTable) private readonly table: DeviceTable,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  list(): Device[] {
    const connected = new Set([...this.connections].map(({ deviceId }) => deviceId));
    return this.table.all().map((device) => ({ ...device, connected: connected.has(device.id) }));
  }

  /** Returns the device's token, of which only the hash is kept. */
  add(id: string, name: string): string {
    const token = newSecret();
    this.table.add({ id, name, tokenHash: hashOf(token) });
    this.topics.outdate(DEVICES_TOPIC);
    return token;
  }

  identify(token: unknown): Caller {
    const deviceId = typeof token === 'string' && this.table.idOf(hashOf(token));
    return deviceId ? { kind: 'device', deviceId } : { kind: 'anonymous' };
  }

  /** Counts a socket as a device's until the result is called. `close` is called if it loses its access first. */
  connect(deviceId: string, close: () => void): Unsubscribe {
    const connection = { deviceId, close };
    this.connections.add(connection);
    this.seen(deviceId);
    return () => {
      this.connections.delete(connection);
      this.seen(deviceId);
    };
  }

  revoke(reference: string): Device {
    const device = this.get(reference);
    this.table.remove(device.id);
    for (const { deviceId, close } of this.connections) if (deviceId === device.id) close();
    this.topics.outdate(DEVICES_TOPIC);
    return { ...device, connected: false };
  }

  disconnectAll(): void {
    for (const { close } of this.connections) close();
  }

  private seen(id: string): void {
    this.table.markSeen(id);
    this.topics.outdate(DEVICES_TOPIC);
  }

  private get(reference: string): Device {
    const all = this.list();
    const withId = all.filter(({ id }) => id === reference);
    const matches = withId.length > 0 ? withId : all.filter(({ name }) => name === reference);
    const [device, ...others] = matches;
    if (!device) {
      throw new BelayError(
        'not_found',
        `No device "${reference}" is paired. \`belay device list\` shows those that are.`,
      );
    }
    if (others.length === 0) return device;
    const ids = matches.map(({ id }) => id).join(', ');
    throw new BelayError('ambiguous', `Several devices are called "${reference}". Give one of their ids: ${ids}.`);
  }
}

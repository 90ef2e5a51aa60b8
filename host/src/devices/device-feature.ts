import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Devices } from './devices';
import { Pairing } from './pairing';

@singleton()
export class DeviceFeature {
  constructor(
    @inject(Devices) private readonly devices: Devices,
    @inject(Pairing) private readonly pairing: Pairing,
  ) {}

  readonly handlers = {
    'devices.pair': ({ name }) => this.pairing.invite(name),
    'devices.redeem': ({ code, name }) => ({ token: this.pairing.redeem(code, name) }),
    'devices.list': () => this.devices.list(),
    'devices.revoke': ({ device }) => this.devices.revoke(device),
  } satisfies Handlers;

  start(): void {
    this.pairing.followOrigin();
  }
}

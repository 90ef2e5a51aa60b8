import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class DeviceFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

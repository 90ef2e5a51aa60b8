import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class RemoteFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

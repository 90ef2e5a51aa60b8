import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class UpkeepFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class PullFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

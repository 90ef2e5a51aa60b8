import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class ControlFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class GuardFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class LayoutFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

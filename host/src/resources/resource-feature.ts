import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class ResourceFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

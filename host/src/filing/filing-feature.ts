import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class FilingFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class RaceFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

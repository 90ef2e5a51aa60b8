import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class PreferenceFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

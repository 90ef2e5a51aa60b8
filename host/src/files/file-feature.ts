import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class FileFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

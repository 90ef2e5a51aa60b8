import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class DesktopFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class NotificationFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

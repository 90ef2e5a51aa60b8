import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class AttachmentFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

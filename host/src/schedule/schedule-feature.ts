import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';

@singleton()
export class ScheduleFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

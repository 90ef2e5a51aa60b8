import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const layoutsMigration: Migration = { version: 16, sql: '' };

@singleton()
export class LayoutFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const reviewMigration: Migration = { version: 12, sql: '' };

@singleton()
export class ReviewFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

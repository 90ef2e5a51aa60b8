import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const usageMigration: Migration = { version: 9, sql: '' };

@singleton()
export class UsageFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

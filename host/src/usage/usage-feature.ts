import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { PLACES_TABLE } from '../scanning';
import type { Migration } from '../store';

export const usageMigration: Migration = { version: 9, sql: PLACES_TABLE };

@singleton()
export class UsageFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

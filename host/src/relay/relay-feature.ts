import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const relayMigration: Migration = { version: 11, sql: '' };

@singleton()
export class RelayFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

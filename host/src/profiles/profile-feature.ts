import { singleton } from 'tsyringe';
import { PROFILES_TABLE } from '../accounts';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const profilesMigration: Migration = { version: 10, sql: PROFILES_TABLE };

@singleton()
export class ProfileFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

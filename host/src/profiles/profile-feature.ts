import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const profilesMigration: Migration = { version: 10, sql: '' };

@singleton()
export class ProfileFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const sandboxMigration: Migration = { version: 15, sql: '' };

@singleton()
export class SandboxFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

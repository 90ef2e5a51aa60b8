import { singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import type { Migration } from '../store';

export const foldersMigration: Migration = { version: 17, sql: '' };

@singleton()
export class FolderFeature {
  readonly handlers = {} satisfies Handlers;

  start(): void {}
}

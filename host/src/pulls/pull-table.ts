import type { Migration } from '../store';

export const pullsMigration: Migration = { version: 20, sql: '' };

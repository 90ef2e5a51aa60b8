import type { Migration } from '../store';

export const layoutsMigration: Migration = { version: 17, sql: '' };

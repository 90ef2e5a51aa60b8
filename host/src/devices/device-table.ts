import type { Migration } from '../store';

export const devicesMigration: Migration = { version: 21, sql: '' };

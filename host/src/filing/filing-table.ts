import type { Migration } from '../store';

export const filingMigration: Migration = { version: 18, sql: '' };

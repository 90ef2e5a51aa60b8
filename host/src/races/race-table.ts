import type { Migration } from '../store';

export const racesMigration: Migration = { version: 19, sql: '' };

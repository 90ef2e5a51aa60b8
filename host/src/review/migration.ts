import type { Migration } from '../store';
import { STARTS_TABLE } from './baselines';
import { COMMENTS_TABLE } from './comments/comment-table';
import { MARKS_TABLE } from './marks/mark-table';
import { REVERTS_TABLE } from './reverts/undo-store';

export const reviewMigration: Migration = {
  version: 12,
  sql: [STARTS_TABLE, MARKS_TABLE, COMMENTS_TABLE, REVERTS_TABLE].join(';\n'),
};

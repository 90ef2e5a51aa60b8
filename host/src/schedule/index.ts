export { ScheduleFeature } from './schedule-feature';
export { scheduleMigration } from './schedule-table';

export { ScheduleFeature } from './schedule-feature';

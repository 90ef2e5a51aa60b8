export { PullFeature } from './pull-feature';
export { pullsMigration } from './pull-table';

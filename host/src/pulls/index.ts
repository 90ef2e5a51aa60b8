export { ghCheck } from './gh-check';
export { PullFeature } from './pull-feature';
export { pullsMigration } from './pull-table';

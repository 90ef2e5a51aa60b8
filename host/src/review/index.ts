export { reviewMigration } from './migration';
export { ReviewFeature } from './review-feature';

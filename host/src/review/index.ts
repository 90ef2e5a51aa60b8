export { reviewMigration } from './migration';
export { ReviewFeature } from './review-feature';
export { Scopes } from './scopes';

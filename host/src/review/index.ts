export { ReviewFeature, reviewMigration } from './review-feature';

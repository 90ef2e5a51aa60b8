export { UsageFeature, usageMigration } from './usage-feature';

export { LayoutFeature, layoutsMigration } from './layout-feature';

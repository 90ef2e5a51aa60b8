export { LayoutFeature } from './layout-feature';
export { layoutsMigration } from './layout-table';

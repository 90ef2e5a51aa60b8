export { FilingFeature } from './filing-feature';
export { filingMigration } from './filing-table';
export { Folders } from './folders';

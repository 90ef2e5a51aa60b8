export { FilingOperations } from './filing-operations';
export { filingMigration } from './folder-table';
export { Folders } from './folders';

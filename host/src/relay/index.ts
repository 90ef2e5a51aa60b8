export { relayMigration } from './errand-table';
export { Errands } from './errands';
export { RelayFeature } from './relay-feature';

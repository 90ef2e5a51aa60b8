export { RelayFeature, relayMigration } from './relay-feature';

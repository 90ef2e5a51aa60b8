export type { ErrandRecord } from './errand-record';
export { relayMigration } from './errand-table';
export { Errands } from './errands';
export { RelayFeature } from './relay-feature';
export { Workers, type Worker, type WorkerOrder } from './workers';

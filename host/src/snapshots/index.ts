export { snapshotsMigration } from './snapshot-table';
export { Snapshotter } from './snapshotter';

export { inputKind } from './input-kinds';
export { KeeperLink, type Attachment } from './keeper-link';
export { keeperRuns } from './start-keeper';
export type { Exit, Observation, Snapshot, StatusEntry, TerminalInfo, ViewerEvent } from './protocol';

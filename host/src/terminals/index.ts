export { TerminalOperations } from './terminal-operations';
export { ViewChannel } from './view-channel';
export type { View } from './view';
export { Views, type ViewInput } from './views';
export { pasteBytes } from './paste';

export { TerminalOperations } from './terminal-operations';
export { ViewChannel } from './view-channel';
export { Views } from './views';
export { pasteBytes } from './paste';

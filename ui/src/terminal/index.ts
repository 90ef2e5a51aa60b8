export { findInTerminal, terminalCommands } from './terminal-commands';
export { paneSize, TerminalRuler } from './terminal-ruler';
export { TerminalView } from './terminal-view';
export { onFilesPasted } from './clipboard';
export { extendTerminals } from './extensions';

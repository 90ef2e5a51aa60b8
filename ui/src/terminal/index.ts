export { findInTerminal, terminalCommands } from './terminal-commands';
export { paneSize, TerminalRuler } from './terminal-ruler';
export { TerminalView } from './terminal-view';
export { extendTerminals } from './extensions';

export { findInTerminal, terminalCommands, typeInTerminal } from './terminal-commands';
export { pixelsFor } from './pixels';
export { paneSize, TerminalRuler } from './terminal-ruler';
export { TerminalView } from './terminal-view';
export { onFilesPasted } from './clipboard';
export { extendTerminals } from './extensions';

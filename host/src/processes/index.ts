export { endTree } from './end-tree';
export { findExecutables } from './executables';
export { isAlive, readProcessTable } from './process-table';
export { ProgramThread } from './program-thread';
export { removeTree } from './remove-tree';
export { runProgram, type ProgramOptions } from './run-program';
export { foregroundFolder, foregroundGroup } from './foreground';
export { askSystem, listProcesses } from './system-tools';

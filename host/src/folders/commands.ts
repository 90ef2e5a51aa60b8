import type { Cli } from '../cli';

export function addFolderCommands(cli: Cli): void {
  void cli;
}

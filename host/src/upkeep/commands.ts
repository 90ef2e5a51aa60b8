import type { Cli } from '../cli';

export function addUpkeepCommands(cli: Cli): void {
  void cli;
}

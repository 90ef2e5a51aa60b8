import type { Cli } from '../cli';

export function addRaceCommands(cli: Cli): void {
  void cli;
}

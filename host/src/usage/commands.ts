import type { Cli } from '../cli';

export function addUsageCommands(cli: Cli): void {
  void cli;
}

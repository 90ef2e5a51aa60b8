import type { Cli } from '../cli';

export function addLayoutCommands(cli: Cli): void {
  void cli;
}

import type { Cli } from '../cli';

export function addResourceCommands(cli: Cli): void {
  void cli;
}

import type { Cli } from '../cli';

export function addFileCommands(cli: Cli): void {
  void cli;
}

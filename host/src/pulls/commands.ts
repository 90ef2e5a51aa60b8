import type { Cli } from '../cli';

export function addPullCommands(cli: Cli): void {
  void cli;
}

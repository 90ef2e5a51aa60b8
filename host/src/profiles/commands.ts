import type { Cli } from '../cli';

export function addProfileCommands(cli: Cli): void {
  void cli;
}

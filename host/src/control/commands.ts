import type { Cli } from '../cli';

export function addControlCommands(cli: Cli): void {
  void cli;
}

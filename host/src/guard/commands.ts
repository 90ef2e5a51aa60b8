import type { Cli } from '../cli';

export function addGuardCommands(cli: Cli): void {
  void cli;
}

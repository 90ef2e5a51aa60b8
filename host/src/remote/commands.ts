import type { Cli } from '../cli';

export function addRemoteCommands(cli: Cli): void {
  void cli;
}

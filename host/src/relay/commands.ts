import type { Cli } from '../cli';

export function addRelayCommands(cli: Cli): void {
  void cli;
}

import type { Cli } from '../cli';

export function addCompletionCommands(cli: Cli): void {
  void cli;
}

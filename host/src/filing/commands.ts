import type { Cli } from '../cli';

export function addFilingCommands(cli: Cli): void {
  void cli;
}

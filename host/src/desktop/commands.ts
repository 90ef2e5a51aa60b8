import type { Cli } from '../cli';

export function addDesktopCommands(cli: Cli): void {
  void cli;
}

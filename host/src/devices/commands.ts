import type { Cli } from '../cli';

export function addDeviceCommands(cli: Cli): void {
  void cli;
}

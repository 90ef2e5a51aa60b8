import type { Cli } from '../cli';

export function addScheduleCommands(cli: Cli): void {
  void cli;
}

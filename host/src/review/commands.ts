import type { Cli } from '../cli';

export function addReviewCommands(cli: Cli): void {
  void cli;
}

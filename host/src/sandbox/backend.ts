import type { Command } from '../sessions';
import type { Confinement } from './confinement';
import type { PrivateFiles } from './private-files';

/** One operating system's means of confining a process. */
export interface Backend {
  name: string;
  /** The program that confines, as a name on PATH or a path. */
  program: string;
  fixes: { missing: string; failing: string };
  /** The command that runs `words` confined. */
  command(program: string, confinement: Confinement, words: readonly string[]): Command;
  /** Readies the private files for a confinement, and gives it as this system can carry it out. */
  prepare(confinement: Confinement, own: PrivateFiles): Confinement;
}

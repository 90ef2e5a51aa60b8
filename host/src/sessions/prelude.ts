import path from 'node:path';
import { parseStatusReport, PRELUDE_STEPS, type Dialog, type Environment, type PreludeStep } from '@belay/sdk';
import type { StatusEntry } from '../keeper';
import type { Evidence } from '../state';
import type { Card } from './session-record';

/** What a session's checkout adds to its launch. */
export interface Preparation {
  env: Environment;
  notices: string[];
  /**
   * A command that runs first in the card, with the session's own as its last arguments. Until it reports
   * `finished`, the terminal is its own and no plugin reads it.
   */
  prelude?: readonly [string, ...string[]];
}

/** Where a prelude keeps its files. */
export const preludeFolder = (sessionDir: string) => path.join(sessionDir, 'script');

export interface CheckoutPreparer {
  prepare(card: Card): Promise<Preparation>;
}
export const CHECKOUT_PREPARER = Symbol('CheckoutPreparer');

/** The questions that a prelude asks, with the key that gives each answer. */
export const PRELUDE_DIALOGS: Partial<Record<PreludeStep, Dialog & { keys: Record<string, string> }>> = {
  approval: { kind: 'trust', message: "Asks to run the repository's script", keys: { Run: 'y', Skip: 'n' } },
  failed: { kind: 'question', message: 'The setup script failed', keys: { Retry: 'r', Continue: 'c' } },
};

/** The step that an OSC 7501 report names, if it is the prelude's own and not from a program that it runs. */
export function preludeFindings({ body, at }: StatusEntry): { source: 'prelude'; at: number; step: PreludeStep }[] {
  const report = parseStatusReport(body);
  return PRELUDE_STEPS.filter((step) => report?.app === 'belay' && step === report.state).map((step) => ({
    source: 'prelude',
    at,
    step,
  }));
}

export function evidenceOfStep(step: PreludeStep, at: number, readsScreen: boolean): Evidence[] {
  if (step === 'finished')
    return [
      { source: 'process', event: 'started', readsScreen, at },
      { source: 'silence', at },
    ];
  const starting: Evidence = { source: 'status', at, meaning: { state: 'starting' } };
  const dialog = PRELUDE_DIALOGS[step];
  if (!dialog) return [starting];
  // By way of `starting`, so that a question that is asked again is a new dialog.
  return [
    starting,
    {
      source: 'status',
      at,
      meaning: { state: 'waiting', kind: dialog.kind, message: dialog.message, choices: Object.keys(dialog.keys) },
    },
  ];
}

import path from 'node:path';
import type { ConversationEntry, TurnStep } from '@belay/sdk';
import { isWithin } from '../../base';
import type { ToldTurn } from '../orders';

/** How the entries after a prompt make up its turn. */

type Step = TurnStep & { id?: string; files?: string[] };
export type GrowingTurn = Omit<ToldTurn, 'steps' | 'files'> & { steps: Step[] };

type Entry<Type> = Extract<ConversationEntry, { type: Type }>;

export function newTurn(turn: number, { text, at, place }: Entry<'prompt'>): GrowingTurn {
  return { turn, prompt: text, answer: null, at: at ?? null, place, steps: [], stopped: null, compacted: false };
}

/** What was said before a step was not the answer after all. */
function addStep(turn: GrowingTurn, step: Step): void {
  if (turn.answer !== null) turn.steps.push({ type: 'said', text: turn.answer });
  turn.steps.push(step);
  turn.answer = null;
}

export function grow(turn: GrowingTurn, entry: Exclude<ConversationEntry, Entry<'prompt' | 'about'>>): void {
  switch (entry.type) {
    case 'said':
      if (entry.text.trim() === '') return;
      turn.answer = [turn.answer ?? [], entry.text.trim()].flat().join('\n\n');
      // A request that failed has been tried again.
      turn.stopped = null;
      return;
    case 'followUp':
      return addStep(turn, entry);
    case 'tool':
      return addStep(turn, { ...entry, detail: entry.detail ?? null, failed: false });
    case 'toolFailed': {
      const call = turn.steps.findLast(({ id }) => id === entry.id);
      if (call?.type === 'tool') call.failed = true;
      return;
    }
    case 'stopped':
      turn.stopped = { outcome: entry.outcome, reason: entry.reason ?? null };
      return;
    case 'compacted':
      turn.compacted = true;
  }
}

/** All that the user and the agent said in it. */
export function wordsOf({ prompt, steps, answer }: GrowingTurn): string[] {
  return [prompt, ...steps.flatMap((step) => (step.type === 'tool' ? [] : step.text)), answer ?? ''];
}

export function told(turn: GrowingTurn, cwd: string | null): ToldTurn {
  const shorten = (file: string) =>
    cwd && path.isAbsolute(file) && isWithin(cwd, file) ? path.relative(cwd, file) : file;
  const written = turn.steps.flatMap((step) => (step.type === 'tool' && !step.failed && step.files) || []);
  const steps = turn.steps.map((step) =>
    step.type === 'tool' ? { type: step.type, name: step.name, detail: step.detail, failed: step.failed } : step,
  );
  return { ...turn, steps, files: [...new Set(written.map(shorten))] };
}

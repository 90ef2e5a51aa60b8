import type { Verdict } from '@belay/sdk';
import type { OpenTurn, Tracker, TurnEnd } from './tracker';

/** The bookkeeping of turns. Each function changes the draft that the reducer gives it. */

export function openTurn(draft: Tracker): OpenTurn {
  return (draft.turn ??= { prompts: 0, worked: false, usedTools: false, compacted: false, end: null });
}

function finish(draft: Tracker, end: TurnEnd, at: number, inferred: boolean): void {
  draft.turns += 1;
  draft.lastTurn = { ...end, endedAt: at, inferred };
}

/** With prompts queued, one turn follows another and the session is never ready in between. */
function finishEarlierTurn(draft: Tracker, turn: OpenTurn, at: number): void {
  if (!turn.end) return;
  finish(draft, turn.end, at, false);
  turn.prompts = Math.max(0, turn.prompts - 1);
  turn.end = null;
}

export function notePrompt(draft: Tracker, at: number): void {
  const turn = openTurn(draft);
  finishEarlierTurn(draft, turn, at);
  turn.prompts += 1;
  draft.reportsPrompts = true;
}

/** Hooks can be so slow that the next spell has begun. Its own end would have come after a prompt or a tool. */
function isOvertaken({ turn, lastTurn, reportsPrompts }: Tracker, { outcome }: TurnEnd): boolean {
  const hasNoHooksYet = reportsPrompts && turn?.prompts === 0 && !turn.usedTools;
  return hasNoHooksYet && lastTurn?.inferred === true && lastTurn.outcome === outcome;
}

export function noteTurnEnd(draft: Tracker, end: TurnEnd, at: number): void {
  const { turn, lastTurn } = draft;
  if ((!turn || isOvertaken(draft, end)) && lastTurn && (lastTurn.inferred || draft.reportsPrompts)) {
    // The turn is already counted. This is the CLI's late word on it, or a repeat.
    const refines = lastTurn.inferred || (lastTurn.outcome === 'failed' && end.outcome === 'limited');
    if (refines) draft.lastTurn = { ...lastTurn, ...end, inferred: false };
    return;
  }
  if (turn && turn.prompts > 1) finishEarlierTurn(draft, turn, at);
  openTurn(draft).end = end;
}

function isRealTurn(turn: OpenTurn, { reportsPrompts }: Tracker): boolean {
  return turn.prompts > 0 || turn.end !== null || turn.usedTools || (!reportsPrompts && !turn.compacted);
}

/** Ends the open spell, now that the session is ready or gone. `witness` is the verdict that says so. */
export function closeTurn(draft: Tracker, witness: Verdict | undefined, at: number): void {
  const { turn } = draft;
  // A prompt's hook can come before the session shows as busy.
  if (!turn || (!turn.worked && !turn.end)) return;
  draft.turn = null;
  draft.tools = [];
  draft.compacting = false;
  if (!isRealTurn(turn, draft)) return;

  const witnessed = witness?.state === 'ready' ? witness.outcome : undefined;
  // A CLI that reports prompts also reports their ends, except when it is interrupted.
  const assumed = turn.prompts > 0 ? 'interrupted' : 'done';
  const end = turn.end ?? { outcome: witnessed ?? assumed, reason: null };
  const outcome = end.outcome === 'failed' && witnessed === 'limited' ? witnessed : end.outcome;
  finish(draft, { ...end, outcome }, at, turn.end === null);
}

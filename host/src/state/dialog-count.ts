import type { Verdict } from '@belay/sdk';
import type { ScreenReading, Tracker } from './tracker';

/** Telling one dialog from the next where no other state comes between them, so that each gets one id. */

/** Too short for anyone to have answered. */
const DRAWING_MS = 500;

/** How far a screen may lag behind its report. One that changes later shows a further dialog. */
const LAG_MS = 2000;

const keyOf = (verdict: Verdict | null | undefined) =>
  verdict?.state === 'waiting' ? `${verdict.kind} ${verdict.message}` : undefined;

/** A screen that is not recognised may stand between two dialogs. */
const shownOn = ({ shownDialog }: Tracker, { verdict }: ScreenReading) => keyOf(verdict) ?? shownDialog;

export function countDialog(draft: Tracker): void {
  draft.dialogs += 1;
  delete draft.signOfNext;
}

/** Where two read alike and the CLI says nothing between them, it takes both a tool's end and a repeated report. */
export function noteSignOfNext(draft: Tracker, sign: NonNullable<Tracker['signOfNext']>, at: number): void {
  if (!draft.screen.sawDialog || at - draft.since < DRAWING_MS) return;
  if ((draft.signOfNext ?? sign) === sign) draft.signOfNext = sign;
  else countDialog(draft);
}

/** Before the screen is stored. */
export function countOnScreen(draft: Tracker, verdict: Verdict | null, at: number): void {
  const { screen, status } = draft;
  const [was, is] = [shownOn(draft, screen), keyOf(verdict)];
  draft.shownDialog = verdict ? is : was;
  if (!was || !verdict || was === is) return;
  // One whose report came ahead of its screen has been counted.
  if (status?.verdict.state === 'waiting' && status.closedDialog === was && at - status.at < LAG_MS)
    return void delete status.closedDialog;
  const isStillBeingDrawn = at - screen.since < DRAWING_MS && is?.startsWith(was);
  if (is && !isStillBeingDrawn) countDialog(draft);
}

/** Before the report is stored. It gives that one's `closedDialog`. */
export function countOnReport(draft: Tracker, verdict: Verdict | null, isNextDialog: boolean, at: number) {
  const { screen, status } = draft;
  const [was, is, shown] = [keyOf(status?.verdict), keyOf(verdict), shownOn(draft, screen)];
  if (was && was === is) noteSignOfNext(draft, 'repeated', at);
  else if (was && is && screen.verdict?.state !== 'waiting') countDialog(draft);
  // The two may read alike on the screen. Where that has moved on already, it has counted this one.
  const isAhead = isNextDialog && is !== undefined && shown === status?.closedDialog;
  if (isAhead) countDialog(draft);
  return isAhead || verdict?.state === 'busy' ? shown : undefined;
}

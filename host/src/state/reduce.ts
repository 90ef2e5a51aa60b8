import { applyActivity, stateBehind } from './apply-activity';
import { activityStaleAt, conclude, QUIET_MS, strongestVerdict } from './conclude';
import { countDialog, countOnReport, countOnScreen, noteSignOfNext } from './dialog-count';
import { newTracker, type Evidence, type Tracker } from './tracker';
import { closeTurn, openTurn } from './turns';

type From<Source> = Extract<Evidence, { source: Source }>;

function applyScreen(draft: Tracker, { verdict, blank = false, echo = false, at }: From<'screen'>): void {
  countOnScreen(draft, verdict, at);
  const before = draft.screen;
  const answered = before.sawDialog && verdict !== null && verdict.state !== 'waiting';
  draft.screen = {
    verdict,
    blank,
    since: verdict?.state === before.verdict?.state ? before.since : at,
    changedAt: at,
    changingSince: echo || at - before.changedAt >= QUIET_MS ? at : before.changingSince,
    sawDialog: verdict ? verdict.state === 'waiting' : before.sawDialog,
  };
  if (!answered) return;
  // The dialog has left the screen. Not every CLI says so, in band or by a hook.
  if (draft.status?.verdict.state === 'waiting' && !draft.status.isNextDialog) draft.status.stale = true;
  if (draft.activity?.verdict.state === 'waiting') draft.activity = { verdict: stateBehind(draft), at, stale: false };
}

function applyStatus(draft: Tracker, { meaning, at }: From<'status'>): void {
  const verdict = meaning.state === 'clear' ? null : meaning;
  const { status: before, screen } = draft;
  const isNextDialog = screen.sawDialog && before?.verdict.state === 'busy' && before.at > screen.since;
  const closedDialog = countOnReport(draft, verdict, isNextDialog, at);
  if (verdict?.state === 'busy') draft.holdsFirstPrompt = false;
  draft.status = verdict && { verdict, at, stale: false, isNextDialog, closedDialog };
}

function apply(draft: Tracker, evidence: Exclude<Evidence, { event: 'started' }>): void {
  switch (evidence.source) {
    case 'process': {
      const crashed = evidence.event === 'exited' && evidence.code !== 0;
      closeTurn(draft, { state: 'ready', outcome: crashed ? 'failed' : 'interrupted' }, evidence.at);
      draft.process = evidence.event;
      return;
    }
    case 'screen':
      return applyScreen(draft, evidence);
    case 'status':
      return applyStatus(draft, evidence);
    case 'activity': {
      const { event, at } = evidence;
      if (event.type === 'toolEnded') noteSignOfNext(draft, 'toolEnded', at);
      const verdict = applyActivity(draft, event, at);
      const background = event.type === 'starting' || ('background' in event && event.background);
      const slowToShow = event.type === 'promptSubmitted' && event.slowToShow;
      if (verdict) draft.activity = { verdict, at, stale: false, background, slowToShow };
      return;
    }
    case 'silence':
      if (evidence.missedTurn) openTurn(draft).worked = true;
  }
}

function settle(draft: Tracker, at: number): void {
  if (draft.activity && at >= (activityStaleAt(draft) ?? Infinity)) draft.activity.stale = true;

  const conclusion = conclude(draft, at);
  const { state, guess } = conclusion;
  if (state !== draft.conclusion.state) {
    draft.since = at;
    if (state === 'waiting') countDialog(draft);
  }
  draft.conclusion = conclusion;
  if (state !== 'waiting') delete draft.shownDialog;
  if (state === 'starting' || state === 'ready' || state === 'busy') draft.settled = state;
  // A dialog that a prompt raised belongs to its turn, even if the work before it was too short to be seen.
  const isAtWork = (state === 'busy' && !guess) || (state === 'waiting' && draft.turn);
  if (isAtWork && !draft.turn?.worked) {
    openTurn(draft).worked = true;
    draft.workBeganAt = at;
  }
  if (state !== 'ready') return;
  closeTurn(draft, strongestVerdict(draft, at)?.verdict, at);
  if (conclusion.source === 'status') draft.holdsFirstPrompt = false;
}

/** Turns evidence into state. It is pure, so that recorded evidence can be replayed. */
export function reduce(tracker: Tracker, evidence: Evidence): Tracker {
  if (evidence.source === 'process' && evidence.event === 'started') {
    const { turns, lastTurn, dialogs } = tracker;
    return {
      ...newTracker(evidence.at, evidence.readsScreen),
      turns,
      lastTurn,
      dialogs,
      holdsFirstPrompt: evidence.withPrompt,
    };
  }
  if (tracker.process !== 'running' && evidence.source !== 'process') return tracker;
  const draft = structuredClone(tracker);
  apply(draft, evidence);
  settle(draft, evidence.at);
  return draft;
}

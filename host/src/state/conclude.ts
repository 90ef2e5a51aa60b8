import type { Dialog, Verdict } from '@belay/sdk';
import type { Claim, Conclusion, Tracker } from './tracker';

/**
 * How long the screen must contradict a hook before the hook is stale. Shorter, and a slow repaint after a prompt
 * reads as an interrupt; longer, and a real interrupt that fires no hook shows late.
 */
export const STALE_MS = 1200;
/** The same for a CLI that says its screen is slow to show a prompt's work. */
export const SLOW_STALE_MS = 15_000;
/** With no readiness rung, a pause this long is taken for the end of output. */
export const QUIET_MS = 600;
/** With no readiness rung, output that goes on this long is taken for work. */
const FLOWING_MS = 1500;
/** How long a screen that the plugin does not recognise may stand still before the state counts as a guess. */
export const UNRECOGNISED_MS = 8000;

/** How long a tentative prompt must stand. A start-up question replaces one within about a third of a second. */
const TENTATIVE_MS = 2500;
/** How long a CLI may call itself idle before it takes up the prompt that it was started with. */
export const FIRST_PROMPT_MS = 10_000;

const current = (claim: Claim | null): Verdict | undefined => (claim && !claim.stale ? claim.verdict : undefined);

/** The prompt box, where the screen shows one that can be typed in once the session is ready. */
export function promptBoxIn(screen: Verdict | null): { draft?: string } | undefined {
  return screen?.state === 'ready' || (screen?.state === 'busy' && screen.mayLinger) ? screen : undefined;
}

/** When the screen will have contradicted the last hook for long enough, if it contradicts it now. */
export function activityStaleAt({ activity, screen }: Tracker): number | undefined {
  if (!activity || activity.stale || activity.background) return undefined;
  if (screen.verdict?.state === 'busy' && screen.verdict.mayLinger) return undefined;
  // A busy footer can stay up under a dialog that the plugin does not know, so it never overrules a waiting hook.
  const contradiction = activity.verdict.state === 'ready' ? 'busy' : 'ready';
  const patienceMs = activity.slowToShow ? SLOW_STALE_MS : STALE_MS;
  return screen.verdict?.state === contradiction ? Math.max(activity.at, screen.since) + patienceMs : undefined;
}

/** The screen knows best what kind of dialog it is; a report usually words it better. */
function describeDialog(tracker: Tracker): Dialog | null {
  const [screen, status, activity] = [tracker.screen.verdict, current(tracker.status), current(tracker.activity)].map(
    (verdict) => (verdict?.state === 'waiting' ? verdict : undefined),
  );
  const first = screen ?? status ?? activity;
  if (!first) return null;
  const alike = [activity, status, screen].filter((dialog) => dialog?.kind === first.kind);
  return {
    kind: first.kind,
    message: alike.find((dialog) => dialog?.message)?.message,
    choices: screen?.choices ?? alike.find((dialog) => dialog?.choices)?.choices,
  };
}

function fromSilence({ readsScreen, screen, settled }: Tracker, now: number): Pick<Conclusion, 'state' | 'guess'> {
  const quietMs = now - screen.changedAt;
  if (readsScreen) {
    const guess = !screen.blank && quietMs >= UNRECOGNISED_MS;
    return { state: guess && settled === 'starting' ? 'ready' : settled, guess };
  }
  if (quietMs < QUIET_MS && screen.changedAt - screen.changingSince >= FLOWING_MS)
    return { state: 'busy', guess: true };
  return quietMs < QUIET_MS && settled === 'starting'
    ? { state: 'starting', guess: false }
    : { state: 'ready', guess: true };
}

/** When a prompt that the CLI drew while starting may be believed. */
function believedAt({ screen, settled, conclusion }: Tracker): number | undefined {
  const isTentative = settled === 'starting' && screen.verdict?.state === 'ready' && screen.verdict.tentative;
  return isTentative && conclusion.source !== 'status' && conclusion.source !== 'activity'
    ? screen.since + TENTATIVE_MS
    : undefined;
}

/** When an idle report that came ahead of the first prompt may be believed. */
function idleBelievedAt({ holdsFirstPrompt, status }: Tracker): number | undefined {
  const verdict = current(status);
  const isIdle = verdict?.state === 'ready' && verdict.outcome !== 'done' && verdict.outcome !== 'failed';
  return holdsFirstPrompt && isIdle && status ? status.at + FIRST_PROMPT_MS : undefined;
}

/** The strongest source that is current, and what it says. */
export function strongestVerdict(
  tracker: Tracker,
  now: number,
): { source: Conclusion['source']; verdict: Verdict } | undefined {
  const screen = tracker.screen.verdict;
  if (screen?.state === 'waiting') return { source: 'screen', verdict: screen };
  if (now < (idleBelievedAt(tracker) ?? now)) return { source: 'status', verdict: { state: 'starting' } };
  for (const source of ['status', 'activity'] as const) {
    const verdict = current(tracker[source]);
    if (verdict) return { source, verdict };
  }
  return screen && now >= (believedAt(tracker) ?? now) ? { source: 'screen', verdict: screen } : undefined;
}

export function conclude(tracker: Tracker, now: number): Conclusion {
  if (tracker.process !== 'running') return { state: tracker.process, source: 'process', guess: false, dialog: null };
  const strongest = strongestVerdict(tracker, now);
  if (!strongest) return { ...fromSilence(tracker, now), source: 'silence', dialog: null };
  const { state } = strongest.verdict;
  return {
    state,
    source: strongest.source,
    guess: false,
    dialog: state === 'waiting' ? describeDialog(tracker) : null,
  };
}

/** When silence could next change the conclusion. The caller then feeds a `silence` evidence. */
export function nextDeadline(tracker: Tracker, now: number): number | undefined {
  if (tracker.process !== 'running') return undefined;
  const quietAt = tracker.screen.changedAt + (tracker.readsScreen ? UNRECOGNISED_MS : QUIET_MS);
  return (
    activityStaleAt(tracker) ??
    believedAt(tracker) ??
    (tracker.conclusion.state === 'starting' ? idleBelievedAt(tracker) : undefined) ??
    (tracker.conclusion.source === 'silence' && quietAt > now ? quietAt : undefined)
  );
}

import type { ActivityEvent, QuotaWindow, Measurement, Meter, Session, SessionCost } from '@belay/sdk';
import type { Tracker } from '../state';

/** What has been read about a session's conversation and its account. */
export interface Readings {
  measured?: Measurement;
  /** The ledger's figure for the conversation. */
  recordedCost?: SessionCost;
  quota?: { at: number; windows: readonly QuotaWindow[] };
  /** How many turns had finished when it came to this account. A limit that stopped one of those was another's. */
  movedAfterTurn?: number;
}

export function withReading(readings: Readings, event: ActivityEvent, at: number): Readings {
  if (event.type === 'quotaMeasured') return { ...readings, quota: { at, windows: event.windows } };
  if (event.type !== 'measured') return readings;
  const told = Object.entries(event).filter(([field, value]) => field !== 'type' && value !== undefined);
  return { ...readings, measured: { ...readings.measured, ...Object.fromEntries(told) } };
}

/** What still holds when the session turns to another conversation. */
export function inNewConversation({ measured, quota, movedAfterTurn }: Readings = {}): Readings {
  return { measured: { model: measured?.model, effort: measured?.effort }, quota, movedAfterTurn };
}

export function meterOf(
  { measured = {}, recordedCost }: Readings,
  asked: Pick<Measurement, 'model' | 'effort'>,
): Meter {
  const { model = asked.model, effort = asked.effort, context, costUsd } = measured;
  const { tokens = null, window = null, percent } = context ?? {};
  const share = percent ?? (tokens !== null && window ? (100 * tokens) / window : null);
  return {
    model: model ?? null,
    effort: effort ?? null,
    context: tokens === null && share === null ? null : { tokens, window, percent: share },
    // A CLI says zero both before its first response and for a model that it has no price for.
    cost: costUsd ? { usd: costUsd, estimate: false, unpricedModels: [], credits: null } : (recordedCost ?? null),
  };
}

export function limitOf({ lastTurn, turn, turns }: Tracker, { quota, movedAfterTurn }: Readings): Session['limit'] {
  if (lastTurn?.outcome !== 'limited' || turn || turns === movedAfterTurn) return null;
  // Work can go on only once every spent window has been reset.
  const resets = (quota?.windows ?? []).flatMap(({ usedPercent, resetsAt }) => (usedPercent >= 100 && resetsAt) || []);
  const resetsAt = lastTurn.resetsAt ?? (resets.length > 0 ? Math.max(...resets) : null);
  return { resetsAt, continuesItself: lastTurn.continuesItself ?? false };
}

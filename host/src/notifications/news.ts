import type { SessionNotification } from '@belay/sdk';
import { oneLine } from '../base';
import { toSession, type SessionRecord } from '../sessions';

const DETAIL_LENGTH = 200;

/** The latest event of each sort, by an id that no other event has. */
export type Events = Record<'dialog' | 'turn' | 'crash', string | null>;

export function eventsOf({ id, run, tracker }: SessionRecord): Events {
  const { conclusion, dialogs, lastTurn, turns } = tracker;
  return {
    dialog: conclusion.dialog ? `${run.terminal}-dialog-${dialogs}` : null,
    // Someone did that themselves. A CLI's late word can still make an outcome of it.
    turn: lastTurn && lastTurn.outcome !== 'interrupted' ? `${id}-turn-${turns}` : null,
    crash: conclusion.state === 'exited' && run.exitCode ? `${run.terminal}-crash` : null,
  };
}

type Gist = Pick<SessionNotification, 'id' | 'kind' | 'detail'>;

function gistOf(record: SessionRecord): Gist | undefined {
  const { dialog, turn, crash } = eventsOf(record);
  const { state, waiting, exitCode, unread, guess, asShell } = toSession(record);
  if (dialog) return { id: dialog, kind: 'waiting', detail: waiting?.message ?? '' };
  if (crash) return { id: crash, kind: 'failed', detail: `Exit code ${exitCode}` };
  if (!turn || state !== 'ready' || !unread || guess || asShell) return undefined;
  const { outcome, answer, reason } = record.tracker.lastTurn ?? {};
  if (outcome === 'done') return { id: turn, kind: 'finished', detail: answer ?? '' };
  return { id: turn, kind: 'failed', detail: reason ?? (outcome === 'limited' ? 'Usage limit reached' : '') };
}

function cut(text: string): string {
  const characters = [...oneLine(text.slice(0, 10 * DETAIL_LENGTH))];
  return characters.slice(0, DETAIL_LENGTH).join('') + (characters.length > DETAIL_LENGTH ? '…' : '');
}

/** What the session has to tell as it stands. An event that has been dealt with is no longer news. */
export function newsOf(record: SessionRecord): SessionNotification | undefined {
  const gist = gistOf(record);
  const { id: session, name, project, provider, tracker } = record;
  return gist && { ...gist, detail: cut(gist.detail), session, name, project, provider, at: tracker.since };
}

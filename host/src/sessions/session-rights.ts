import { BelayError, type ParsedInputOf } from '@belay/sdk';
import type { Caller } from '../operations';
import type { SessionRecord } from './session-record';

/** What a session's own token may do to sessions. The owner may do anything. */

function refuse(what: string): never {
  throw new BelayError('forbidden', `A session's token cannot ${what}. A person in a shell card can add --owner.`);
}

/** Returns the session that asks, if one does. */
export function checkMayOpen(
  caller: Caller,
  { args, mode, preset, skipPermissions }: ParsedInputOf<'sessions.open'>,
): string | null {
  if (caller.kind !== 'session') return null;
  // A mode can skip permissions under another name.
  if (args?.length || mode || preset || skipPermissions)
    refuse('choose the arguments, preset, mode or permissions of another session');
  return caller.sessionId;
}

export function checkMayClose(caller: Caller, target: SessionRecord): void {
  if (caller.kind === 'session' && target.openedBy !== caller.sessionId) refuse('close a session that it did not open');
}

export function checkMayRename(caller: Caller, target: SessionRecord): void {
  if (caller.kind !== 'session' || [target.id, target.openedBy].includes(caller.sessionId)) return;
  refuse('rename another session that it did not open');
}

export function reportingSession(caller: Caller): string {
  if (caller.kind === 'session') return caller.sessionId;
  throw new BelayError('forbidden', "A report needs the session's own token, which it has as BELAY_TOKEN.");
}

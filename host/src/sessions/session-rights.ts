import { BelayError, type ParsedInputOf, type Session } from '@belay/sdk';
import { refusalToSession } from '../base';
import type { Caller } from '../operations';
import type { SessionRecord } from './session-record';

/** What a session's own token may do to sessions. The owner may do anything. */

/** Returns the session that asks, if one does. */
export function checkMayOpen(
  caller: Caller,
  { args, mode, preset, skipPermissions, prompt = '' }: ParsedInputOf<'sessions.open'>,
): string | null {
  if (caller.kind !== 'session') return null;
  // A mode can skip permissions under another name.
  if (args?.length || mode || preset || skipPermissions)
    throw refusalToSession('choose the arguments, preset, mode or permissions of another session');
  // As an argument, a first prompt reaches the CLI as it is.
  if (/^[\p{Cc}\p{Cf}\s]*[!/]/u.test(prompt))
    throw refusalToSession(
      'give a first prompt that starts with ! or /, which would run as a command. Reword it, or use --task',
    );
  return caller.sessionId;
}

export function checkMayStop(caller: Caller, target: SessionRecord, how: 'close' | 'interrupt'): void {
  if (caller.kind === 'session' && target.openedBy !== caller.sessionId)
    throw refusalToSession(`${how} a session that it did not open`);
}

export function checkMayRename(caller: Caller, target: SessionRecord): void {
  if (caller.kind !== 'session' || [target.id, target.openedBy].includes(caller.sessionId)) return;
  throw refusalToSession('rename another session that it did not open');
}

/** What a confined session says to an unconfined one would be acted on, or answered from, outside its sandbox. */
export function checkMayAddress(sender: SessionRecord, receiver: SessionRecord): void {
  if (!sender.options.sandbox || receiver.options.sandbox) return;
  throw new BelayError(
    'forbidden',
    `"${sender.name}" is confined and "${receiver.name}" is not. Open a worker, which is confined too, or ask your user.`,
  );
}

/** A confined session learns how an unconfined one stands, and nothing of what is said or run in it. */
export function asSeenBy(viewer: SessionRecord, session: Session): Session {
  if (!viewer.options.sandbox || session.sandbox) return session;
  const { queue, scheduled, tool, waiting, lastTurn } = session;
  return {
    ...session,
    queue: queue.map((prompt) => ({ ...prompt, text: '' })),
    scheduled: scheduled.map((prompt) => ({ ...prompt, text: '' })),
    tool: tool && { ...tool, detail: null },
    waiting: waiting && { ...waiting, message: '', choices: [] },
    lastTurn: lastTurn && { ...lastTurn, reason: null },
  };
}

export function reportingSession(caller: Caller): string {
  if (caller.kind === 'session') return caller.sessionId;
  throw new BelayError('forbidden', "A report needs the session's own token, which it has as BELAY_TOKEN.");
}

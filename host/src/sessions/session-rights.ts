import { BelayError, type ParsedInputOf, type Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { refusalToSession, shellWord } from '../base';
import type { Caller } from '../operations';
import { Settings } from '../settings';
import { hasProcess, type Card, type SessionRecord } from './session-record';
import { Sessions } from './sessions';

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

/** Which agents a session may put to work, and how many. */
@singleton()
export class WorkerRules {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** The last word on a new card, once its plugin has said whether this launch will act without asking. */
  checkOpening(card: Card, actsUnasked: boolean): void {
    if (!card.openedBy) return;
    this.checkRoom(card.openedBy);
    if (actsUnasked) this.checkMayDirect(this.sessions.get(card.openedBy), card);
  }

  checkRoom(openerId: string): void {
    const opener = this.sessions.get(openerId);
    const maxDepth = this.settings.get('relay.maxDepth', { project: opener.project });
    if (this.depthOf(opener) >= maxDepth) {
      throw new BelayError(
        'forbidden',
        `Agents may open agents ${maxDepth} deep (relay.maxDepth), so "${opener.name}" cannot open one. ` +
          'Do the work here, or send it to a session that is running.',
      );
    }
    const maxWorkers = this.settings.get('relay.maxWorkers', { project: opener.project });
    const workers = this.sessions.all().filter((each) => each.openedBy === openerId && hasProcess(each));
    if (workers.length < maxWorkers) return;
    throw new BelayError(
      'forbidden',
      `"${opener.name}" may have ${maxWorkers} workers running (relay.maxWorkers). Close one, or send it the task.`,
    );
  }

  checkTasking(sender: SessionRecord, receiver: SessionRecord): void {
    checkMayAddress(sender, receiver);
    if (receiver.run.skipsPermissions) this.checkMayDirect(sender, receiver);
  }

  /** Otherwise an agent could have another do whatever it would itself have to ask for. */
  private checkMayDirect(asker: SessionRecord, worker: Card): void {
    if (asker.run.skipsPermissions) return;
    const project = [asker.project, worker.project].find(
      (each) => !this.settings.get('relay.allowUnasked', { project: each }),
    );
    if (project === undefined) return;
    throw new BelayError(
      'forbidden',
      `"${worker.name}" acts without asking and "${asker.name}" does not, so the owner has to allow this first: ` +
        `\`belay config set relay.allowUnasked true --project ${shellWord(project)}\`.`,
    );
  }

  /** An opener whose card is gone still counts as one level. */
  private depthOf(record: SessionRecord | undefined): number {
    return record?.openedBy ? 1 + this.depthOf(this.sessions.find(record.openedBy)) : 0;
  }
}

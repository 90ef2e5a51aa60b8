import { BelayError, messageOf, type OutputOf, type Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Caller, Handlers } from '../operations';
import { Projects } from '../projects';
import { describeSources } from '../state';
import { Closer } from './closer';
import { OWN_EVENT } from './interpreter';
import { Launcher } from './launcher';
import { hasProcess, toSession } from './session-record';
import { asSeenBy, checkMayRename, checkMayStop, reportingSession } from './session-rights';
import { Sessions } from './sessions';
import { Supervisor } from './supervisor';

@singleton()
export class SessionOperations {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Closer) private readonly closer: Closer,
    @inject(Supervisor) private readonly supervisor: Supervisor,
    @inject(Projects) private readonly projects: Projects,
  ) {}

  readonly handlers = {
    'sessions.list': ({ all }, { caller }) =>
      this.sessions
        .all()
        .map((record) => this.shownTo(caller, toSession(record)))
        .filter(({ state, parkedBy }) => all || state !== 'parked' || parkedBy === 'idle'),

    'sessions.show': ({ session }, { caller }) => this.shownTo(caller, toSession(this.sessions.get(session))),

    'sessions.until': async ({ session: reference, states, afterTurn = -1, timeoutSeconds }, { caller, signal }) => {
      const reached = ({ state, turns }: Session) => states.includes(state) && turns > afterTurn;
      // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 can collect that signal before it fires.
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(), timeoutSeconds * 1000);
      signal.addEventListener('abort', () => late.abort(), { signal: late.signal });
      try {
        const session = await this.sessions.until(this.sessions.get(reference).id, reached, late.signal);
        return { reached: reached(session), session: this.shownTo(caller, session) };
      } finally {
        clearTimeout(timer);
        late.abort();
      }
    },

    'sessions.explain': ({ session }) => {
      const record = this.sessions.get(session);
      const { tracker, journal } = record;
      return {
        session: toSession(record),
        decidedBy: tracker.conclusion.source,
        sources: describeSources(tracker),
        evidence: journal,
      };
    },

    'sessions.rename': ({ session, name }, { caller }) => {
      const target = this.sessions.get(session);
      checkMayRename(caller, target);
      return toSession(this.sessions.update(target.id, () => ({ name, nameSource: 'user' })));
    },

    'sessions.close': async ({ session }, { caller }) => {
      const target = this.sessions.get(session);
      checkMayStop(caller, target, 'close');
      return toSession(await this.closer.close(target.id, 'user'));
    },

    'sessions.resume': async ({ session, ...how }) =>
      toSession(await this.launcher.resume(this.sessions.get(session).id, how)),

    'sessions.resumeAll': () => this.resumeAll(),

    'sessions.forget': async ({ session }) => {
      await this.closer.forget(this.sessions.get(session).id);
      return {};
    },

    'sessions.markRead': ({ session, turns }) => {
      this.sessions.update(this.sessions.get(session).id, ({ readTurns, tracker }) => ({
        readTurns: Math.max(readTurns, Math.min(turns, tracker.turns)),
      }));
      return {};
    },

    'sessions.report': async (payload, { caller }) => {
      await this.supervisor.receive(reportingSession(caller), { event: OWN_EVENT, payload });
      return {};
    },

    'projects.close': async ({ path, force }) => {
      const project = this.projects.get(path);
      const open = this.sessions
        .all()
        .filter((each) => each.project === project.path && each.tracker.process !== 'parked');
      const running = open.filter(hasProcess).map(({ name }) => `"${name}"`);
      if (running.length > 0 && !force) {
        throw new BelayError(
          'wrong_state',
          `${project.name} has running sessions: ${running.join(', ')}. Close them first.`,
        );
      }
      await Promise.all(open.map(({ id }) => this.closer.close(id, 'shutdown')));
      return this.projects.setOpen(project.path, false);
    },
  } satisfies Handlers;

  private shownTo(caller: Caller, session: Session): Session {
    return caller.kind === 'session' ? asSeenBy(this.sessions.get(caller.sessionId), session) : session;
  }

  private async resumeAll(): Promise<OutputOf<'sessions.resumeAll'>> {
    const openProjects = new Set(this.projects.list().flatMap(({ open, path }) => (open ? path : [])));
    const parked = this.sessions
      .all()
      .map(toSession)
      .filter((each) => each.parkedBy === 'shutdown' && openProjects.has(each.project));
    const outcome: OutputOf<'sessions.resumeAll'> = { resumed: [], failed: [] };
    await Promise.all(
      parked.map(async (session) => {
        try {
          outcome.resumed.push(
            toSession(await this.launcher.resume(session.id, { shell: session.asShell, fresh: false })),
          );
        } catch (error) {
          outcome.failed.push({ session, message: messageOf(error) });
        }
      }),
    );
    return outcome;
  }
}

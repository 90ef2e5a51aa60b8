import type { Session, Workspace, WorkspaceChange } from '@belay/sdk';
import { placeOf, placesOf } from './checkouts';
import { inCardOrder } from './family';
import { isInOpenProject } from './projects';

/** The host's workspace, with the sessions by id, oldest first. A change leaves the other sessions' objects as they are. */
export interface WorkspaceState extends Omit<Workspace, 'sessions'> {
  sessions: ReadonlyMap<string, Session>;
}

const byId = (sessions: Session[]) => new Map(sessions.map((session) => [session.id, session]));

export const toState = (workspace: Workspace): WorkspaceState => ({ ...workspace, sessions: byId(workspace.sessions) });

export function applyChange(state: WorkspaceState, change: WorkspaceChange): WorkspaceState {
  switch (change.type) {
    case 'replaced': {
      const { sessions, ...parts } = change.parts;
      return { ...state, ...parts, sessions: sessions ? byId(sessions) : state.sessions };
    }
    case 'sessionChanged':
      return { ...state, sessions: new Map(state.sessions).set(change.session.id, change.session) };
    case 'sessionForgotten':
      return { ...state, sessions: new Map([...state.sessions].filter(([id]) => id !== change.id)) };
    case 'checkoutChanged': {
      const others = state.checkouts.filter(({ path }) => path !== change.checkout.path);
      return { ...state, checkouts: [...others, change.checkout] };
    }
    case 'checkoutRemoved':
      return { ...state, checkouts: state.checkouts.filter(({ path }) => path !== change.path) };
    default:
      return state;
  }
}

/** Closed by the user, unlike one that a shutdown parked, which stays on show. */
export const isClosed = ({ parkedBy }: Session) => parkedBy === 'user';

/** It has a card outside the lists of what is closed. */
export const isOnShow = (state: WorkspaceState, session: Session) =>
  !isClosed(session) && isInOpenProject(state, session);

/** It waits for an answer, or its turn went wrong and nobody has seen that. */
export function needsYou({ state, unread, lastTurn }: Session): boolean {
  const wentWrong = lastTurn?.outcome === 'failed' || lastTurn?.outcome === 'limited';
  return state === 'waiting' || (state === 'ready' && unread && wentWrong);
}

export function sessionsOf({ sessions }: WorkspaceState, project: string): Session[] {
  return [...sessions.values()].filter((session) => session.project === project);
}

/** Those that are filed in a folder too. */
export const openSessionsOf = (state: WorkspaceState, project: string) =>
  inCardOrder(sessionsOf(state, project).filter((session) => !isClosed(session)));

/** The cards that stand under a project's checkouts. */
export const unfiledSessionsOf = (state: WorkspaceState, project: string) =>
  inCardOrder(sessionsOf(state, project).filter((session) => !isClosed(session) && !session.filedIn));

/** The cards that stand in a folder, from every open project. */
export const sessionsFiledIn = (state: WorkspaceState, folder: string) =>
  inCardOrder([...state.sessions.values()].filter((each) => each.filedIn === folder && isOnShow(state, each)));

/** The sessions of the open projects that are not closed, in the sidebar's order. */
export function sessionsOnShow(state: WorkspaceState): Session[] {
  const filed = state.folders.flatMap(({ id }) => sessionsFiledIn(state, id));
  const unfiled = state.projects.flatMap(({ open, path }) => {
    const sessions = open ? unfiledSessionsOf(state, path) : [];
    return placesOf(state, path, sessions).flatMap((place) => sessions.filter((each) => placeOf(each) === place));
  });
  return [...filed, ...unfiled];
}

/** Whoever has waited longest comes first. */
export function sessionsNeedingYou({ sessions }: WorkspaceState): Session[] {
  return [...sessions.values()].filter(needsYou).sort((a, b) => a.stateSince - b.stateSince);
}

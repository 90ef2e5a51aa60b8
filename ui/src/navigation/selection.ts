import {
  keepPanes,
  paneOf,
  panesIn,
  sessionsIn,
  type PaneId,
  type PaneTree,
  type Project,
  type Session,
} from '@belay/sdk';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { useShallow } from 'zustand/react/shallow';
import { socket } from '../connection';
import { offerFocusHome } from '../kit';
import {
  isInOpenProject,
  onWorkspaceChange,
  sessionsOnShow,
  useSession,
  workspace,
  type WorkspaceState,
} from '../workspace';
import { reveal } from './folds';
import { swapPanes } from './swap-panes';

/** What the stage can show in place of a session. */
export type Page = 'providers' | 'usage' | 'accounts' | 'errands' | 'history' | 'settings' | 'pulls' | 'devices';

interface Selection {
  panes: PaneTree;
  /** The pane that has the keyboard, which is always one of `panes`. */
  id: PaneId;
  page: Page | null;
}

/** Each window has its own, and keeps it across a reload. */
const useSelection = create(
  persist<Selection>(() => ({ panes: paneOf(null), id: null, page: null }), {
    name: 'belay.selection',
    storage: createJSONStorage(() => sessionStorage),
    // A window that is reloaded after an upgrade may have stored no panes.
    merge: (stored, initial) => {
      const known = stored as Partial<Selection> | undefined;
      return { ...initial, panes: paneOf(known?.id ?? null), ...known };
    },
  }),
);

export const usePage = () => useSelection(({ page }) => page);

/** Covers the panes with a page, or with null uncovers them. */
export const showPage = (page: Page | null) => void useSelection.setState({ page });

/** A covered session does not count as selected, so that no shortcut acts on what cannot be seen. */
const shownId = ({ id, page } = useSelection.getState()) => (page ? null : id);

export const useIsSelected = (id: string) => useSelection((selection) => shownId(selection) === id);
export const useSelectedSession = () => useSession(useSelection(shownId));

export function selectedSession(): Session | undefined {
  const id = shownId();
  return id ? workspace().sessions.get(id) : undefined;
}

/** The panes, the one that has the keyboard, and the page that covers them. */
export const arrangement = (): Readonly<Selection> => useSelection.getState();
export const useArrangement = (): Readonly<Selection> => useSelection();

/** While the empty pane has the keyboard, the session that it was split from. */
export function sessionBesideEmptyPane(): Session | undefined {
  const { panes, id, page } = arrangement();
  const all = panesIn(panes);
  const neighbour = id === null && !page ? (all[all.indexOf(null) - 1] ?? all[1]) : undefined;
  return neighbour ? workspace().sessions.get(neighbour) : undefined;
}

const sessionsShown = ({ panes, page }: Selection) => (page ? [] : sessionsIn(panes));

/** The sessions that have a pane, even one that a zoom hides. */
export const useShownSessions = () => useSelection(useShallow(sessionsShown));

/** Rearranges the stage. The keyboard goes to `focus` if that is among the panes, and else to the first. */
export function setPanes(panes: PaneTree, focus = arrangement().id): void {
  const all = panesIn(panes);
  useSelection.setState({ panes, id: all.includes(focus) ? focus : (all[0] ?? null) });
}

/**
 * Takes panes away. If the focused one goes, the keyboard goes to the one before it.
 * It does nothing, and returns false, if no session would be left.
 */
export function dropPanes(goes: (pane: PaneId) => boolean): boolean {
  const { panes, id } = arrangement();
  const all = panesIn(panes);
  const left = keepPanes(panes, (pane) => !goes(pane));
  const nearest = all.slice(0, all.indexOf(id) + 1).findLast((pane) => !goes(pane));
  if (!left || sessionsIn(left).length === 0) return false;
  setPanes(left, nearest);
  return true;
}

/** The selected session's project, else the open one that was added last. */
export function currentProject({ projects }: WorkspaceState, selected?: Session): Project | undefined {
  return projects.find(({ path }) => path === selected?.project) ?? projects.findLast(({ open }) => open);
}

/** Gives a session's terminal the keyboard. One that has no pane takes over the focused pane. */
export function select(session: Session): void {
  reveal(session);
  // The terminal of another session takes the focus as it becomes the selected one.
  if (shownId() === session.id) return offerFocusHome();
  const { panes, id } = arrangement();
  const hasPane = panesIn(panes).includes(session.id);
  useSelection.setState({ panes: hasPane ? panes : swapPanes(panes, id, session.id), id: session.id, page: null });
}

/** Selects the session that follows the selected one in a list, going round at its end. */
export function selectAfter(sessions: Session[]): void {
  const at = sessions.findIndex(({ id }) => id === arrangement().id);
  const next = sessions[(at + 1) % sessions.length];
  if (next) select(next);
}

/** Takes away the pane of a session that has just been closed. The last pane goes to the nearest in its project. */
export function moveOffSession({ id, project, createdAt }: Session): void {
  if (dropPanes((pane) => pane === id)) return;
  const others = sessionsOnShow(workspace());
  const siblings = others.filter((each) => each.project === project);
  const next = siblings.find((each) => each.createdAt > createdAt) ?? siblings.at(-1) ?? others[0];
  setPanes(paneOf(next?.id ?? null));
}

/** Keeps the panes on sessions that exist. A session that starts elsewhere takes only an empty stage. */
export function followSelection(): void {
  onWorkspaceChange((state) => {
    const isGone = (pane: PaneId) => {
      const session = pane === null ? undefined : state.sessions.get(pane);
      return pane !== null && !(session && isInOpenProject(state, session));
    };
    const shown = sessionsIn(arrangement().panes);
    if (shown.every(isGone)) setPanes(paneOf(sessionsOnShow(state)[0]?.id ?? null));
    else if (shown.some(isGone)) dropPanes(isGone);
  });
  socket.on('change', (change) => {
    const session = change.type === 'focusRequested' && workspace().sessions.get(change.id);
    if (session) select(session);
  });
}

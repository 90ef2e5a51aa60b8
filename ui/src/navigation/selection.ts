import type { Project, Session } from '@belay/sdk';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { socket } from '../connection';
import { offerFocusHome } from '../kit';
import { onWorkspaceChange, sessionsOnShow, useSession, workspace, type WorkspaceState } from '../workspace';
import { reveal } from './folds';

/** What the stage can show in place of a session. */
export type Page = 'providers' | 'usage' | 'accounts' | 'errands' | 'history' | 'settings' | 'pulls' | 'devices';

/** Each window has its own, and keeps it across a reload. */
const useSelection = create(
  persist<{ id: string | null; page: Page | null }>(() => ({ id: null, page: null }), {
    name: 'belay.selection',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const usePage = () => useSelection(({ page }) => page);

/** Covers the selected session with a page, or with null uncovers it. */
export const showPage = (page: Page | null) => void useSelection.setState({ page });

/** A covered session does not count as selected, so that no shortcut acts on what cannot be seen. */
const shownId = ({ id, page } = useSelection.getState()) => (page ? null : id);

export const useIsSelected = (id: string) => useSelection((selection) => shownId(selection) === id);
export const useSelectedSession = () => useSession(useSelection(shownId));

export function selectedSession(): Session | undefined {
  const id = shownId();
  return id ? workspace().sessions.get(id) : undefined;
}

/** The selected session's project, else the open one that was added last. */
export function currentProject({ projects }: WorkspaceState, selected?: Session): Project | undefined {
  return projects.find(({ path }) => path === selected?.project) ?? projects.findLast(({ open }) => open);
}

/** Shows a session, and gives its terminal the keyboard. */
export function select(session: Session): void {
  reveal(session);
  // The terminal of another session takes the focus as it appears.
  if (shownId() === session.id) offerFocusHome();
  else useSelection.setState({ id: session.id, page: null });
}

/** Selects the session that follows the selected one in a list, going round at its end. */
export function selectAfter(sessions: Session[]): void {
  const at = sessions.findIndex(({ id }) => id === useSelection.getState().id);
  const next = sessions[(at + 1) % sessions.length];
  if (next) select(next);
}

/** If a session that has just been closed is selected, selects the nearest one in its project instead. */
export function moveOffSession({ id, project, createdAt }: Session): void {
  if (useSelection.getState().id !== id) return;
  const others = sessionsOnShow(workspace());
  const siblings = others.filter((each) => each.project === project);
  const next = siblings.find((each) => each.createdAt > createdAt) ?? siblings.at(-1) ?? others[0];
  useSelection.setState({ id: next?.id ?? null });
}

/** Keeps the selection on something that exists. A session that starts elsewhere takes only an empty selection. */
export function followSelection(): void {
  onWorkspaceChange((state) => {
    const selected = state.sessions.get(useSelection.getState().id ?? '');
    if (selected && currentProject(state, selected)?.open) return;
    useSelection.setState({ id: sessionsOnShow(state)[0]?.id ?? null });
  });
  socket.on('change', (change) => {
    const session = change.type === 'focusRequested' && workspace().sessions.get(change.id);
    if (session) select(session);
  });
}

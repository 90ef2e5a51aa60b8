import type { Session } from '@belay/sdk';
import { create } from 'zustand';
import { sessionsOnShow, useWorkspace, workspace, type WorkspaceState } from '../workspace';

/** The cards that are selected to be acted on together, the latest last. The stage's own selection is another thing. */
const usePicked = create<{ ids: readonly string[] }>(() => ({ ids: [] }));

export const useIsPicked = (id: string) => usePicked(({ ids }) => ids.includes(id));
export const isPicked = (id: string) => usePicked.getState().ids.includes(id);
export const lastPicked = () => usePicked.getState().ids.at(-1);

export const pick = (more: string[]) =>
  usePicked.setState(({ ids }) => ({ ids: [...ids.filter((id) => !more.includes(id)), ...more] }));
export const unpick = (id: string) => usePicked.setState(({ ids }) => ({ ids: ids.filter((each) => each !== id) }));
export const togglePicked = (id: string) => (isPicked(id) ? unpick(id) : pick([id]));
export const clearPicked = () => usePicked.setState((picked) => (picked.ids.length > 0 ? { ids: [] } : picked));

/** One that has been closed since it was picked no longer counts. */
const among = (state: WorkspaceState, ids: readonly string[]) =>
  ids.length === 0 ? [] : sessionsOnShow(state).filter(({ id }) => ids.includes(id));

/** In the sidebar's order. */
export const pickedSessions = (): Session[] => among(workspace(), usePicked.getState().ids);

export function usePickedCount(): number {
  const { ids } = usePicked();
  return useWorkspace((state) => among(state, ids).length);
}

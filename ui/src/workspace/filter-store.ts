import type { Session } from '@belay/sdk';
import { create } from 'zustand';
import { narrows, passing, type CardFilter, type StateChip } from './card-filter';
import type { WorkspaceState } from './state';
import { useWorkspace, workspace } from './store';

const EVERYTHING: CardFilter = { query: '', chips: [] };

/** It is not kept across a reload, so a window never opens with cards missing. */
export const useCardFilter = create(() => EVERYTHING);

export const isFiltering = () => narrows(useCardFilter.getState());
export const useIsFiltering = () => useCardFilter(narrows);
export const setQuery = (query: string) => useCardFilter.setState({ query });
export const clearFilter = () => useCardFilter.setState(EVERYTHING);

export function toggleChip(chip: StateChip): void {
  useCardFilter.setState(({ chips }) => ({
    chips: chips.includes(chip) ? chips.filter((each) => each !== chip) : [...chips, chip],
  }));
}

export const passingNow = (sessions: Session[]) => passing(workspace(), sessions, useCardFilter.getState());

/** The ids of those among some sessions that the filter lets through. */
export function usePassingIds(among: (state: WorkspaceState) => Session[]): string[] {
  const filter = useCardFilter();
  return useWorkspace((state) => passing(state, among(state), filter).map(({ id }) => id));
}

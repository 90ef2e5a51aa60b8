import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { clearFilter } from '../workspace';

const useRail = create(persist(() => ({ isRail: false }), { name: 'belay.rail' }));

export const useIsRail = () => useRail(({ isRail }) => isRail);
export const isRail = () => useRail.getState().isRail;

export function setRail(wanted: boolean): void {
  // A rail has no room to show that it is filtered.
  if (wanted) clearFilter();
  useRail.setState({ isRail: wanted });
}

import type { Session } from '@belay/sdk';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { clearFilter, isClosed, isFiltering, passingNow, placeOf, useCardFilter, useIsFiltering } from '../workspace';

/** A part of the sidebar that can be folded away. */
export interface Fold {
  key: string;
  startsFolded: boolean;
}

export const projectFold = (path: string): Fold => ({ key: `project:${path}`, startsFolded: false });
export const checkoutFold = (path: string): Fold => ({ key: `checkout:${path}`, startsFolded: false });
export const folderFold = (id: string): Fold => ({ key: `folder:${id}`, startsFolded: false });
export const closedListOf = (path: string): Fold => ({ key: `closed:${path}`, startsFolded: true });
export const CLOSED_PROJECTS: Fold = { key: 'closedProjects', startsFolded: true };

const useFolds = create(persist<Record<string, boolean>>(() => ({}), { name: 'belay.folds' }));

/** A filter opens every block, so that what it finds shows. What is folded meanwhile lasts only until it changes. */
const useFoldsUnderFilter = create<Record<string, boolean>>(() => ({}));
useCardFilter.subscribe(() => useFoldsUnderFilter.setState({}, true));

export function useFolded({ key, startsFolded }: Fold): boolean {
  const lasting = useFolds((folds) => folds[key] ?? startsFolded);
  const underFilter = useFoldsUnderFilter((folds) => folds[key] ?? false);
  return useIsFiltering() ? underFilter : lasting;
}

export function toggleFold({ key, startsFolded }: Fold): void {
  if (isFiltering()) useFoldsUnderFilter.setState((folds) => ({ [key]: !folds[key] }));
  else useFolds.setState((folds) => ({ [key]: !(folds[key] ?? startsFolded) }));
}

function foldsAround(session: Session): Fold[] {
  if (isClosed(session)) return [projectFold(session.project), closedListOf(session.project)];
  return session.filedIn
    ? [folderFold(session.filedIn)]
    : [projectFold(session.project), checkoutFold(placeOf(session))];
}

/** Unfolds whatever hides a session's card, and drops a filter that does. */
export function reveal(session: Session): void {
  if (passingNow([session]).length === 0) clearFilter();
  for (const { key } of foldsAround(session)) {
    useFolds.setState({ [key]: false });
    useFoldsUnderFilter.setState({ [key]: false });
  }
}

import type { Session } from '@belay/sdk';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { isClosed, placeOf } from '../workspace';

/** A part of the sidebar that can be folded away. */
export interface Fold {
  key: string;
  startsFolded: boolean;
}

export const projectFold = (path: string): Fold => ({ key: `project:${path}`, startsFolded: false });
export const checkoutFold = (path: string): Fold => ({ key: `checkout:${path}`, startsFolded: false });
export const closedListOf = (path: string): Fold => ({ key: `closed:${path}`, startsFolded: true });
export const CLOSED_PROJECTS: Fold = { key: 'closedProjects', startsFolded: true };

const useFolds = create(persist<Record<string, boolean>>(() => ({}), { name: 'belay.folds' }));

export const useFolded = ({ key, startsFolded }: Fold) => useFolds((folds) => folds[key] ?? startsFolded);

export function toggleFold({ key, startsFolded }: Fold): void {
  useFolds.setState((folds) => ({ [key]: !(folds[key] ?? startsFolded) }));
}

/** Unfolds whatever hides a session's card. */
export function reveal(session: Session): void {
  useFolds.setState({ [projectFold(session.project).key]: false, [checkoutFold(placeOf(session)).key]: false });
  if (isClosed(session)) useFolds.setState({ [closedListOf(session.project).key]: false });
}

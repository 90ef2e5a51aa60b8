import type { DiffScope, ScopedDiff, Session } from '@belay/sdk';
import { useEffect } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { showDockTab } from '../dock';
import { select } from '../navigation';

export const CHANGES_TAB = 'changes';

export const SCOPE_NAMES = ['uncommitted', 'branch', 'turn', 'unreviewed'] as const;
export type ScopeName = (typeof SCOPE_NAMES)[number];

interface ViewState {
  scope: ScopeName;
  /** By session. Without one, it shows its latest. */
  turns: Record<string, number | undefined>;
  /** By checkout, the comment that is being written. */
  drafts: Record<string, string | undefined>;
}

/** Each window has its own, and keeps it across a reload. */
const useViewState = create(
  persist<ViewState>(() => ({ scope: 'uncommitted', turns: {}, drafts: {} }), {
    name: 'belay.review',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const chooseScope = (scope: ScopeName) => void useViewState.setState({ scope });

export function chooseTurn({ id }: Session, turn: number | undefined): void {
  useViewState.setState(({ turns }) => ({ scope: 'turn', turns: { ...turns, [id]: turn } }));
}

export function useScope({ id }: Session): { name: ScopeName; scope: DiffScope } {
  const name = useViewState(({ scope }) => scope);
  const turn = useViewState(({ turns }) => turns[id]);
  return { name, scope: name === 'turn' ? { turn: turn ?? 'last' } : name };
}

export function useDraft(checkout: string): [string, (text: string) => void] {
  const write = (text: string) => useViewState.setState(({ drafts }) => ({ drafts: { ...drafts, [checkout]: text } }));
  return [useViewState(({ drafts }) => drafts[checkout] ?? ''), write];
}

/** Shows what changed during one of a session's own turns, counted from 1. */
export function showTurnDiff(session: Session, turn: number): void {
  select(session);
  chooseTurn(session, turn);
  showDockTab(CHANGES_TAB);
}

/** What the tab has drawn, for the commands that act on all of it. */
export const shownChanges: { current?: { session: string; checkout: string; diff: ScopedDiff } } = {};

export function useAsShownChanges(session: string, checkout: string, diff: ScopedDiff | undefined): void {
  useEffect(() => {
    shownChanges.current = diff && { session, checkout, diff };
    return () => void (shownChanges.current = undefined);
  }, [session, checkout, diff]);
}

/** True from the shortcut until the diff has loaded and taken the keyboard. */
export const useFocusWanted = create<boolean>(() => false);

export function focusChanges(): void {
  showDockTab(CHANGES_TAB);
  useFocusWanted.setState(true);
}

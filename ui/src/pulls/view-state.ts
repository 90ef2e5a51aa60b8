import type { InputOf, Pull } from '@belay/sdk';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { showPage } from '../navigation';

type Filters = Required<Pick<InputOf<'pulls.list'>, 'state' | 'people'>>;

export const TABS = ['conversation', 'commits', 'checks', 'files'] as const;

export interface View {
  project: string | null;
  listing: Filters['state'] | 'issues';
  people: Filters['people'];
  text: string;
  /** The `after` of each page up to the one shown. The first has none. */
  cursors: string[];
  /** The pull request that is shown in place of the list. */
  number: number | null;
  tab: (typeof TABS)[number];
}

const START: View = {
  project: null,
  listing: 'open',
  people: 'anyone',
  text: '',
  cursors: [],
  number: null,
  tab: 'conversation',
};

/** Each window has its own, and keeps it across a reload. */
export const useView = create(
  persist<View>(() => START, { name: 'belay.pulls', storage: createJSONStorage(() => sessionStorage) }),
);

/** Another list starts at its first page. */
export function showList(change: Partial<View>): void {
  useView.setState({ ...change, cursors: [], number: null });
  showPage('pulls');
}

export function showPull(project: string, number: number): void {
  useView.setState((view) => ({
    project,
    number,
    tab: 'conversation',
    cursors: view.project === project ? view.cursors : [],
  }));
  showPage('pulls');
}

export interface Shown {
  project: string;
  pull: Pull;
  checkout: string | null;
}

/** The pull request that the page shows now, for the commands to act on. */
export const useShown = create<{ shown?: Shown }>(() => ({}));

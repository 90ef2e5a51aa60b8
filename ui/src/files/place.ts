import { create } from 'zustand';
import { showDockTab } from '../dock';

export const FILES_TAB = 'files';

/** Where the reader is among one session's files. It outlasts the tab, so that a look elsewhere loses nothing. */
export interface Place {
  by: 'name' | 'text';
  query: string;
  unfolded: readonly string[];
  open?: { file: string; line?: number };
  /** Counts the requests for the search field. */
  lookups: number;
}

const START: Place = { by: 'name', query: '', unfolded: [], lookups: 0 };
const usePlaces = create<Partial<Record<string, Place>>>(() => ({}));

export const usePlace = (session: string) => usePlaces((places) => places[session] ?? START);

export function move(session: string, change: (place: Place) => Partial<Place>): void {
  usePlaces.setState(({ [session]: place = START }) => ({ [session]: { ...place, ...change(place) } }));
}

export function showFile(session: string, file: string, line?: number): void {
  move(session, () => ({ open: { file, line } }));
  showDockTab(FILES_TAB);
}

export function startLooking(session: string, by: Place['by']): void {
  move(session, ({ lookups }) => ({ by, open: undefined, lookups: lookups + 1 }));
  showDockTab(FILES_TAB);
}

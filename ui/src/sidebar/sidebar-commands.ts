import { FunnelX, PanelLeft, Search, TriangleAlert } from 'lucide-react';
import { flushSync } from 'react-dom';
import type { Command } from '../commands';
import { focusHome } from '../kit';
import { selectAfter } from '../navigation';
import {
  clearFilter,
  passingNow,
  sessionsNeedingYou,
  sessionsOnShow,
  STATE_CHIPS,
  toggleChip,
  workspace,
  type StateChip,
} from '../workspace';
import { drawnCards } from './card-input';
import { SEARCH_ID } from './filter-bar';
import { isRail, setRail } from './rail-state';

export const SIDEBAR_ID = 'sidebar';

/** The terminal keeps Tab for the agent, so the keyboard needs another way out of it. */
function switchFocus(): void {
  const sidebar = document.getElementById(SIDEBAR_ID);
  if (!sidebar || sidebar.contains(document.activeElement)) return focusHome();
  const cards = drawnCards();
  (cards.find((card) => card.ariaCurrent === 'true') ?? cards[0] ?? sidebar.querySelector('button'))?.focus();
}

const move = (id: 'next' | 'previous' | 'nextWaiting' | 'sidebar', letter: string, run: () => void): Command => ({
  id: `navigation.${id}`,
  title: `navigation.${id}`,
  group: 'group.navigation',
  shortcut: { chord: 'app', letter },
  run,
});

const listed = () => passingNow(sessionsOnShow(workspace()));

/** It alone looks past the filter. */
export const nextWaiting: Command = {
  ...move('nextWaiting', 'U', () => selectAfter(sessionsNeedingYou(workspace()))),
  icon: TriangleAlert,
};

export const toggleRail: Command = {
  id: 'sidebar.rail',
  title: 'rail.toggle',
  group: 'group.sidebar',
  icon: PanelLeft,
  shortcut: { chord: 'app', letter: ';' },
  run: () => {
    const heldFocus = document.getElementById(SIDEBAR_ID)?.contains(document.activeElement);
    setRail(!isRail());
    if (heldFocus) focusHome();
  },
};

const search: Command = {
  id: 'sidebar.search',
  title: 'filter.search',
  group: 'group.sidebar',
  icon: Search,
  shortcut: { chord: 'app', letter: '.' },
  run: () => {
    flushSync(() => setRail(false));
    document.querySelector<HTMLInputElement>(`#${SEARCH_ID}`)?.select();
  },
};

const filterBy = (chip: StateChip): Command => ({
  id: `sidebar.filter.${chip}`,
  title: `filter.${chip}Command`,
  group: 'group.sidebar',
  run: () => {
    setRail(false);
    toggleChip(chip);
  },
});

export const sidebarCommands: Command[] = [
  move('next', 'J', () => selectAfter(listed())),
  move('previous', 'K', () => selectAfter(listed().reverse())),
  nextWaiting,
  move('sidebar', 'B', switchFocus),
  toggleRail,
  search,
  ...STATE_CHIPS.map(filterBy),
  { id: 'sidebar.clearFilter', title: 'filter.clear', group: 'group.sidebar', icon: FunnelX, run: clearFilter },
];

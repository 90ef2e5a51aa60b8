import { paneOf, panesIn, sessionsIn, type PaneId } from '@belay/sdk';
import { Columns2, Grid2x2, LayoutGrid, Maximize, Network, PanelRightClose, Rows2, Square } from 'lucide-react';
import type { Command, Target } from '../commands';
import { toast } from '../kit';
import { arrangement, swapPanes } from '../navigation';
import { t } from '../strings';
import { arrange, closePane, focusPane, moveDivider, showBesideWorkers, split, workersOf } from './arranging';
import { toggleTiling } from './auto-tiling';
import { KEY_STEP } from './divider-handle';
import { isForward, neighbourOf, type Side } from './geometry';
import { useMode } from './mode';
import { dividerToward, positionOf } from './resizing';
import { leastPane } from './room';
import { tiled } from './tiling';
import { visibilityNow } from './visibility';

const group = 'group.panes';
/** GNOME has the arrows, so these are vi's letters, and for resizing the row above them. */
const FOCUS_KEYS = { left: 'H', right: 'L', up: 'K', down: 'J' };
const RESIZE_KEYS = { left: 'Y', right: 'O', up: 'I', down: 'U' };
const SIDES = Object.keys(FOCUS_KEYS) as Side[];

const hasSeveral = () => !arrangement().page && arrangement().panes.kind !== 'pane';

const splitTo = (side: 'right' | 'down', letter: string): Command => ({
  id: `layouts.split.${side}`,
  title: `layouts.split.${side}`,
  group,
  icon: side === 'right' ? Columns2 : Rows2,
  shortcut: { chord: 'app', letter },
  when: ({ session }) => session !== undefined || hasSeveral(),
  run: ({ session }) => (session ? split(side, null) : toast(t('layouts.fillFirst'))),
});

/** For a card's menu: the selected session is never beside itself. */
const openTo = (side: 'right' | 'down'): Command => ({
  id: `layouts.open.${side}`,
  title: `layouts.open.${side}`,
  group,
  icon: side === 'right' ? Columns2 : Rows2,
  when: ({ session }) => session !== undefined && ![null, session.id].includes(arrangement().id),
  run: ({ session }) => session && split(side, session.id),
});

const besideWorkers: Command = {
  id: 'layouts.besideWorkers',
  title: 'layouts.besideWorkers',
  group,
  icon: Network,
  when: ({ session }) => session !== undefined && workersOf(session).length > 0,
  run: ({ session }) => session && showBesideWorkers(session),
};

export const zoomPane: Command = {
  id: 'layouts.zoom',
  title: 'layouts.zoom',
  group,
  icon: Maximize,
  shortcut: { chord: 'app', letter: 'Enter' },
  when: hasSeveral,
  run: () =>
    visibilityNow() === 'cramped'
      ? toast(t('layouts.cramped'))
      : useMode.setState(({ zoomed }) => ({ zoomed: !zoomed })),
};

const paneIn = ({ session }: Target): PaneId => session?.id ?? null;

export const closePaneCommand: Command = {
  id: 'layouts.closePane',
  title: 'layouts.closePane',
  group,
  icon: PanelRightClose,
  shortcut: { chord: 'app', letter: '0' },
  when: hasSeveral,
  run: (target) => closePane(paneIn(target)),
};

const closeOthers: Command = {
  id: 'layouts.closeOthers',
  title: 'layouts.closeOthers',
  group,
  icon: Square,
  when: ({ session }) => session !== undefined && hasSeveral(),
  run: (target) => arrange(paneOf(paneIn(target))),
};

const tileEvenly: Command = {
  id: 'layouts.tile',
  title: 'layouts.tile',
  group,
  icon: Grid2x2,
  when: hasSeveral,
  run: () => arrange(tiled(sessionsIn(arrangement().panes), leastPane())),
};

const tileAutomatically: Command = {
  id: 'layouts.autoTile',
  title: 'layouts.autoTile',
  group,
  icon: LayoutGrid,
  shortcut: { chord: 'app', letter: '=' },
  checked: () => useMode.getState().tiling,
  run: toggleTiling,
};

const cycle = (name: 'next' | 'previous', letter: string, step: number): Command => ({
  id: `layouts.focus.${name}`,
  title: `layouts.focus.${name}`,
  group,
  shortcut: { chord: 'app', letter },
  when: hasSeveral,
  run: () => {
    const all = panesIn(arrangement().panes);
    focusPane(all.at((all.indexOf(arrangement().id) + step) % all.length) ?? null);
  },
});

function withNeighbour(side: Side, act: (neighbour: PaneId) => void): void {
  const neighbour = neighbourOf(arrangement().panes, arrangement().id, side);
  if (neighbour) act(neighbour.id);
}

const focusToward = (side: Side): Command => ({
  id: `layouts.focus.${side}`,
  title: `layouts.focus.${side}`,
  group,
  shortcut: { chord: 'appShift', letter: FOCUS_KEYS[side] },
  when: hasSeveral,
  run: () => withNeighbour(side, focusPane),
});

const swapToward = (side: Side): Command => ({
  id: `layouts.swap.${side}`,
  title: `layouts.swap.${side}`,
  group,
  when: hasSeveral,
  run: () => withNeighbour(side, (other) => arrange(swapPanes(arrangement().panes, arrangement().id, other))),
});

const resizeToward = (side: Side): Command => ({
  id: `layouts.resize.${side}`,
  title: `layouts.resize.${side}`,
  group,
  shortcut: { chord: 'appShift', letter: RESIZE_KEYS[side] },
  when: () => hasSeveral() && visibilityNow() === 'all',
  run: () => {
    const divider = dividerToward(arrangement().panes, arrangement().id, side);
    if (divider) moveDivider(divider, positionOf(divider) + (isForward(side) ? KEY_STEP : -KEY_STEP));
  },
});

export const CARD_COMMANDS = [openTo('right'), openTo('down'), besideWorkers];

export const PANE_MENU = [
  [splitTo('right', '\\'), splitTo('down', '-')],
  [zoomPane, closePaneCommand, closeOthers],
  [tileEvenly, tileAutomatically],
];

export const KEYBOARD_COMMANDS = [
  cycle('next', ']', 1),
  cycle('previous', '[', -1),
  ...[focusToward, resizeToward, swapToward].flatMap((toward) => SIDES.map(toward)),
];

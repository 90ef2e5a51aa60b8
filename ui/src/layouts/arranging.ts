import { MAX_PANES, panesIn, sessionsIn, type Layout, type PaneId, type PaneTree, type Session } from '@belay/sdk';
import { offerFocusHome, reportOutcome, toast } from '../kit';
import { arrangement, dropPanes, select, setPanes, showPage } from '../navigation';
import { formatList, t } from '../strings';
import { isOnShow, workspace } from '../workspace';
import { shortfall, type Divider, type Side } from './geometry';
import { useMode } from './mode';
import { withDividerAt } from './resizing';
import { leastPane, useRoom } from './room';
import { withPaneBeside } from './splitting';
import { besideWorkers, tiled } from './tiling';

/** Shows what someone has arranged by hand, whole. */
export function arrange(panes: PaneTree, focus?: PaneId): void {
  useMode.setState({ zoomed: false, tiling: false });
  setPanes(panes, focus);
  showPage(null);
}

/** Why the stage cannot take these panes, if it cannot. */
export function refusalOf(panes: PaneTree): string | undefined {
  const { preferences } = workspace();
  if (panesIn(panes).length > MAX_PANES) return t('layouts.tooMany', { most: MAX_PANES });
  const lack = shortfall(panes, leastPane());
  if (lack === 'width') return t('layouts.tooNarrow', { least: preferences['layouts.minColumns'] });
  return lack && t('layouts.tooShort', { least: preferences['layouts.minRows'] });
}

/** Gives a session, or an empty pane, a place beside the focused pane, or says why not. */
export function split(side: Side, added: PaneId): void {
  const { panes, id } = arrangement();
  const wanted = withPaneBeside(panes, id, side, added);
  const refusal = refusalOf(wanted);
  if (refusal) toast(refusal);
  else arrange(wanted, added);
}

export function focusPane(id: PaneId): void {
  const session = id === null ? undefined : workspace().sessions.get(id);
  if (session) select(session);
  else setPanes(arrangement().panes, id);
}

/** Its session goes on running. The last session keeps its pane, and the empty one beside it goes instead. */
export function closePane(id: PaneId): void {
  useMode.setState({ zoomed: false, tiling: false });
  if (!dropPanes((pane) => pane === id)) dropPanes((pane) => pane === null);
  offerFocusHome();
}

export function moveDivider(divider: Divider, position: number): void {
  arrange(withDividerAt(arrangement().panes, divider, position, leastPane()));
}

function arrangeAsManyAsFit(panes: PaneTree, wanted: string[]): void {
  arrange(panes, wanted[0]);
  const placed = sessionsIn(panes);
  const names = wanted.flatMap((id) => (placed.includes(id) ? [] : (workspace().sessions.get(id)?.name ?? [])));
  if (names.length > 0 && useRoom.getState().stage) reportOutcome(t('layouts.leftOut', { names: formatList(names) }));
}

/** Tiles these sessions in place of what the stage shows, and gives the first the keyboard. */
export function showSideBySide(sessionIds: string[]): void {
  const wanted = [...new Set(sessionIds)].filter((id) => workspace().sessions.has(id));
  if (wanted.length > 0) arrangeAsManyAsFit(tiled(wanted, leastPane()), wanted);
}

/** The sessions that one has opened, in any project that is open, and that are not closed. */
export function workersOf({ id }: Session): string[] {
  const state = workspace();
  return [...state.sessions.values()].flatMap((each) => (each.openedBy === id && isOnShow(state, each) ? each.id : []));
}

export function showBesideWorkers(opener: Session): void {
  const workers = workersOf(opener);
  arrangeAsManyAsFit(besideWorkers(opener.id, workers, leastPane()), [opener.id, ...workers]);
}

export function showLayout({ name, panes }: Layout): void {
  arrange(panes);
  useMode.setState({ name });
}

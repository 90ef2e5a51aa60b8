import { sessionsIn } from '@belay/sdk';
import { arrangement, setPanes, showPage } from '../navigation';
import { onWorkspaceChange, sessionsOnShow, workspace } from '../workspace';
import { placePanes } from './geometry';
import { useMode } from './mode';
import { leastPane, useRoom } from './room';
import { tiled } from './tiling';

/** Those that have a pane keep their order, and the focused one keeps a pane however little room is left. */
function retile(): void {
  if (!useMode.getState().tiling || !useRoom.getState().stage) return;
  const { panes, id } = arrangement();
  const open = sessionsOnShow(workspace()).map((session) => session.id);
  const kept = sessionsIn(panes).filter((each) => each === id || open.includes(each));
  const least = leastPane();
  const fitting = sessionsIn(tiled([...new Set([...kept, ...open])], least));
  const wanted = tiled(id === null || fitting.includes(id) ? fitting : fitting.with(-1, id), least);
  if (JSON.stringify(placePanes(wanted)) !== JSON.stringify(placePanes(panes))) setPanes(wanted);
}

export function toggleTiling(): void {
  useMode.setState(({ tiling }) => ({ tiling: !tiling, zoomed: false }));
  showPage(null);
  retile();
}

export function keepTiled(): void {
  onWorkspaceChange(retile);
  useRoom.subscribe(retile);
}

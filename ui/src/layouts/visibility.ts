import type { PaneTree } from '@belay/sdk';
import { arrangement } from '../navigation';
import { shortfall, type Extent } from './geometry';
import { useMode } from './mode';
import { leastPane, useLeastPane } from './room';

/** Unless it is `all`, the focused pane fills the stage: by request, or since the others would squeeze their agents. */
export type Visibility = 'all' | 'zoomed' | 'cramped';

function visibilityOf(panes: PaneTree, zoomed: boolean, least: Extent): Visibility {
  if (shortfall(panes, least)) return 'cramped';
  return zoomed && panes.kind !== 'pane' ? 'zoomed' : 'all';
}

export const visibilityNow = () => visibilityOf(arrangement().panes, useMode.getState().zoomed, leastPane());

export function useVisibility(panes: PaneTree): Visibility {
  const zoomed = useMode((mode) => mode.zoomed);
  return visibilityOf(panes, zoomed, useLeastPane());
}

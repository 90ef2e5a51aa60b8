import { columnsFor, gridOf, MAX_PANES, paneOf, sessionsIn, splitOf, type PaneTree } from '@belay/sdk';
import { ROUNDING, shortfall, type Extent } from './geometry';

const timesInStage = (length: number) => Math.max(1, Math.floor(1 / length + ROUNDING));

/** A grid of the first sessions, as many as there is room for. */
export function tiled(sessions: string[], least: Extent): PaneTree {
  const [mostColumns, mostRows] = [timesInStage(least.width), timesInStage(least.height)];
  const count = Math.min(sessions.length, mostColumns * mostRows, MAX_PANES);
  const columns = Math.min(Math.max(columnsFor(count), Math.ceil(count / mostRows)), mostColumns);
  return gridOf(sessions.slice(0, count), columns);
}

/** The opener down the left and its workers stacked beside it, or a plain grid where only that holds them all. */
export function besideWorkers(opener: string, workers: string[], least: Extent): PaneTree {
  const grid = tiled([opener, ...workers], least);
  const columns = Math.ceil(workers.length / timesInStage(least.height));
  const beside = splitOf('row', [paneOf(opener), { ...gridOf(workers, columns), share: columns }]);
  return shortfall(beside, least) || sessionsIn(beside).length > MAX_PANES ? grid : beside;
}

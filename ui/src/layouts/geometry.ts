import { totalShare, type PaneId, type PaneSplit, type PaneTree } from '@belay/sdk';

/** In fractions of the stage, as every length here. */
export interface Extent {
  width: number;
  height: number;
}

export interface Box extends Extent {
  left: number;
  top: number;
}

export type Side = 'left' | 'right' | 'up' | 'down';

export interface PlacedPane {
  id: PaneId;
  box: Box;
}

/** The line between two neighbours in a row or column. */
export interface Divider {
  split: PaneSplit;
  /** The indexes that lead from the root to the neighbour before the line. */
  path: number[];
  before: Box;
  after: Box;
}

export const WHOLE_STAGE: Box = { left: 0, top: 0, width: 1, height: 1 };

/** Sums of fractions that should be equal differ by less than this. */
export const ROUNDING = 1e-6;

/** Which of a box's numbers a row or a column divides. */
export const AXES = {
  row: { start: 'left', length: 'width' },
  column: { start: 'top', length: 'height' },
} as const;

export const kindToward = (side: Side) => (side === 'left' || side === 'right' ? 'row' : 'column');
export const isForward = (side: Side) => side === 'right' || side === 'down';

function placeParts({ kind, parts }: PaneSplit, box: Box): { part: PaneTree; box: Box }[] {
  const { start, length } = AXES[kind];
  const scale = box[length] / totalShare(parts);
  return parts.map((part, at) => ({
    part,
    box: { ...box, [start]: box[start] + totalShare(parts.slice(0, at)) * scale, [length]: part.share * scale },
  }));
}

export function placePanes(tree: PaneTree, box = WHOLE_STAGE): PlacedPane[] {
  if (tree.kind === 'pane') return [{ id: tree.session, box }];
  return placeParts(tree, box).flatMap((placed) => placePanes(placed.part, placed.box));
}

/** The outer ones come first. */
export function placeDividers(tree: PaneTree, box = WHOLE_STAGE, path: number[] = []): Divider[] {
  if (tree.kind === 'pane') return [];
  const placed = placeParts(tree, box);
  const own = placed.flatMap(({ box: before }, at) => {
    const after = placed[at + 1]?.box;
    return after ? { split: tree, path: [...path, at], before, after } : [];
  });
  return [...own, ...placed.flatMap((each, at) => placeDividers(each.part, each.box, [...path, at]))];
}

/** The way in which some pane is too small, if any. One that spans the stage cannot be helped, and passes. */
export function shortfall(tree: PaneTree, least: Extent): keyof Extent | undefined {
  const panes = placePanes(tree);
  return (['width', 'height'] as const).find((length) =>
    panes.some(({ box }) => box[length] < Math.min(least[length], 1) - ROUNDING),
  );
}

/** Of the panes that touch one on a side, the one that shares most of that edge. */
export function neighbourOf(tree: PaneTree, id: PaneId, side: Side): PlacedPane | undefined {
  const panes = placePanes(tree);
  const own = panes.find((each) => each.id === id)?.box;
  if (!own) return undefined;
  const along = AXES[kindToward(side)];
  const across = AXES[kindToward(side) === 'row' ? 'column' : 'row'];
  const end = (box: Box, { start, length }: typeof along) => box[start] + box[length];
  const gap = (box: Box) => (isForward(side) ? box[along.start] - end(own, along) : own[along.start] - end(box, along));
  const overlap = (box: Box) =>
    Math.min(end(box, across), end(own, across)) - Math.max(box[across.start], own[across.start]);
  return panes
    .filter(({ box }) => Math.abs(gap(box)) < ROUNDING && overlap(box) > ROUNDING)
    .sort((a, b) => Math.round((overlap(b.box) - overlap(a.box)) / ROUNDING))[0];
}

/** A box as CSS. */
export const styleOf = ({ left, top, width, height }: Box) => ({
  left: `${left * 100}%`,
  top: `${top * 100}%`,
  width: `${width * 100}%`,
  height: `${height * 100}%`,
});

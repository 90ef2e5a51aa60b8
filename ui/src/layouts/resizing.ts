import { panesIn, type PaneId, type PaneTree } from '@belay/sdk';
import {
  AXES,
  isForward,
  kindToward,
  placeDividers,
  placePanes,
  type Divider,
  type Extent,
  type Side,
} from './geometry';

function neighboursAt({ split, path }: Divider): PaneTree[] {
  const at = path.at(-1) ?? 0;
  return split.parts.slice(at, at + 2);
}

export const positionOf = ({ split, after }: Divider) => after[AXES[split.kind].start];

/** How far a divider can go each way before a pane on either side is too small. */
export function rangeOf(divider: Divider, least: Extent): { from: number; to: number } {
  const { start, length } = AXES[divider.split.kind];
  const [needBefore = 0, needAfter = 0] = neighboursAt(divider).map(
    (part) => least[length] / Math.min(...placePanes(part).map(({ box }) => box[length])),
  );
  return { from: divider.before[start] + needBefore, to: divider.after[start] + divider.after[length] - needAfter };
}

/** `portion` is what the first of two neighbours gets of their joint share. */
function reshare(tree: PaneTree, [at = 0, ...deeper]: number[], portion: number): PaneTree {
  if (tree.kind === 'pane') return tree;
  const joint = (tree.parts[at]?.share ?? 0) + (tree.parts[at + 1]?.share ?? 0);
  const parts = tree.parts.map((part, index) => {
    if (deeper.length > 0) return index === at ? reshare(part, deeper, portion) : part;
    if (index === at) return { ...part, share: joint * portion };
    return index === at + 1 ? { ...part, share: joint * (1 - portion) } : part;
  });
  return { ...tree, parts };
}

/** Moves a divider as near to a position as its range allows. */
export function withDividerAt(tree: PaneTree, divider: Divider, position: number, least: Extent): PaneTree {
  const { start, length } = AXES[divider.split.kind];
  const { before, after, path } = divider;
  const { from, to } = rangeOf(divider, least);
  if (from > to) return tree;
  const reached = Math.min(Math.max(position, from), to);
  return reshare(tree, path, (reached - before[start]) / (before[length] + after[length]));
}

/** The position that gives a divider's two neighbours the same room. */
export function middleOf({ split, before, after }: Divider): number {
  const { start, length } = AXES[split.kind];
  return before[start] + (before[length] + after[length]) / 2;
}

/** The divider that an arrow key moves for a pane: its nearest on that side, or at the stage's edge the opposite one. */
export function dividerToward(tree: PaneTree, id: PaneId, side: Side): Divider | undefined {
  const innerFirst = placeDividers(tree)
    .filter(({ split }) => split.kind === kindToward(side))
    .reverse();
  const withPaneAs = (neighbour: number) =>
    innerFirst.find((divider) => neighboursAt(divider).findIndex((part) => panesIn(part).includes(id)) === neighbour);
  return isForward(side) ? (withPaneAs(0) ?? withPaneAs(1)) : (withPaneAs(1) ?? withPaneAs(0));
}

import { keepPanes, paneOf, splitOf, totalShare, type PaneId, type PaneTree } from '@belay/sdk';
import { isForward, kindToward, type Side } from './geometry';

function insert(tree: PaneTree, anchor: PaneId, side: Side, added: PaneId): PaneTree {
  const kind = kindToward(side);
  const beside = (pane: PaneTree, share: number) => {
    const newcomer = { ...paneOf(added), share };
    return isForward(side) ? [pane, newcomer] : [newcomer, pane];
  };
  if (tree.kind === 'pane') return tree.session === anchor ? splitOf(kind, beside(tree, tree.share), tree.share) : tree;
  const parts = tree.parts.flatMap((part) =>
    tree.kind === kind && part.kind === 'pane' && part.session === anchor
      ? beside(part, totalShare(tree.parts) / tree.parts.length)
      : insert(part, anchor, side, added),
  );
  return splitOf(tree.kind, parts, tree.share);
}

/**
 * Puts a pane beside another, moving it if it is elsewhere. In a row or column that already runs that way, all give
 * up room for it, so that a third pane makes thirds.
 */
export function withPaneBeside(tree: PaneTree, anchor: PaneId, side: Side, added: PaneId): PaneTree {
  const rest = keepPanes(tree, (pane) => pane !== added);
  return rest && anchor !== added ? insert(rest, anchor, side, added) : tree;
}

import type { PaneId, PaneTree } from '@belay/sdk';

/** The two change places. If only one of them has a pane, the other takes it over. */
export function swapPanes(tree: PaneTree, one: PaneId, other: PaneId): PaneTree {
  if (tree.kind !== 'pane') return { ...tree, parts: tree.parts.map((part) => swapPanes(part, one, other)) };
  if (tree.session === one) return { ...tree, session: other };
  return tree.session === other ? { ...tree, session: one } : tree;
}

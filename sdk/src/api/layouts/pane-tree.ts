/** A page gets about sixteen WebGL contexts, and each terminal takes one. */
export const MAX_PANES = 12;

/** Out of date whenever a layout is saved, renamed or removed. */
export const LAYOUTS_TOPIC = 'layouts';

/** A pane is known by its session's id, since no session has two. Null is the one pane that is still empty. */
export type PaneId = string | null;

export interface PaneLeaf {
  kind: 'pane';
  /** Its part of the row or column around it, in proportion to its siblings' shares. */
  share: number;
  session: PaneId;
}

export interface PaneSplit {
  kind: 'row' | 'column';
  share: number;
  parts: PaneTree[];
}

export type PaneTree = PaneLeaf | PaneSplit;

export const paneOf = (session: PaneId): PaneLeaf => ({ kind: 'pane', share: 1, session });

/** From the left and from the top. */
export const panesIn = (tree: PaneTree): PaneId[] =>
  tree.kind === 'pane' ? [tree.session] : tree.parts.flatMap(panesIn);

export const sessionsIn = (tree: PaneTree) => panesIn(tree).filter((session) => session !== null);

export const totalShare = (parts: PaneTree[]) => parts.reduce((sum, { share }) => sum + share, 0);

/** A row or column in its simplest form: one of a single part is that part, and a row in a row is dissolved. */
export function splitOf(kind: PaneSplit['kind'], parts: PaneTree[], share = 1): PaneTree {
  const [first = paneOf(null), second] = parts;
  if (!second) return { ...first, share };
  const total = totalShare(parts);
  const dissolved = parts.flatMap((part): PaneTree[] => {
    if (part.kind !== kind) return [{ ...part, share: part.share / total }];
    const scale = part.share / total / totalShare(part.parts);
    return part.parts.map((inner) => ({ ...inner, share: inner.share * scale }));
  });
  return { kind, share, parts: dissolved };
}

/** The tree with only the panes that pass, whose neighbours take the freed room. Nothing if none passes. */
export function keepPanes(tree: PaneTree, passes: (pane: PaneId) => boolean): PaneTree | undefined {
  if (tree.kind === 'pane') return passes(tree.session) ? tree : undefined;
  const parts = tree.parts.flatMap((part) => keepPanes(part, passes) ?? []);
  return parts.length > 0 ? splitOf(tree.kind, parts, tree.share) : undefined;
}

/** Up to three stand side by side, and more make a square. */
export const columnsFor = (count: number) => (count <= 3 ? count : Math.ceil(Math.sqrt(count)));

/** Columns of equal width. Where they do not come out even, the first ones hold a pane less. */
export function gridOf(sessions: string[], columns = columnsFor(sessions.length)): PaneTree {
  const count = Math.min(columns, sessions.length);
  const left = sessions.map(paneOf);
  const stacks = Array.from({ length: count }, (_, at) => left.splice(0, Math.floor(left.length / (count - at))));
  return splitOf(
    'row',
    stacks.map((stack) => splitOf('column', stack)),
  );
}

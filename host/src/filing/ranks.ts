export interface Ranked {
  id: string;
  rank: number;
}

/**
 * The ranks that must change to put `id` beside another. That is its own alone, unless its new neighbours leave no
 * number between them: then those that follow make room.
 */
export function ranksAfterMove(all: readonly Ranked[], id: string, side: 'before' | 'after', anchor: string): Ranked[] {
  if (id === anchor) return [];
  const others = all.filter((each) => each.id !== id).sort((a, b) => a.rank - b.rank);
  const at = others.findIndex((each) => each.id === anchor) + (side === 'after' ? 1 : 0);
  const low = others[at - 1]?.rank ?? (others[at]?.rank ?? 0) - 2;
  const high = others[at]?.rank ?? low + 2;
  const middle = (low + high) / 2;
  let rank = middle > low ? middle : low + 1;
  const changes = [{ id, rank }];
  for (const next of others.slice(at)) {
    if (next.rank > rank) break;
    changes.push({ id: next.id, rank: ++rank });
  }
  return changes;
}

import fuzzysort from 'fuzzysort';
import type { LucideIcon } from 'lucide-react';

/** One thing that the palette can go to or do. */
export interface Entry {
  id: string;
  label: string;
  detail?: string;
  icon?: LucideIcon;
  hint?: string;
  run: () => unknown;
}

export interface Group {
  title: string;
  entries: Entry[];
  /** How well its first entry fits, from 0 to 1. */
  score: number;
}

const MOST_IN_A_GROUP = 8;
/** Below this, letters are so far apart that the match is by chance. */
const WEAKEST_MATCH = 0.3;

/** With no query, all of them as they stand. */
export function groupOf(title: string, entries: Entry[], query: string): Group {
  if (!query) return { title, entries, score: 1 };
  const found = fuzzysort.go(query, entries, {
    keys: ['label', 'detail'],
    limit: MOST_IN_A_GROUP,
    threshold: WEAKEST_MATCH,
  });
  return { title, entries: found.map(({ obj }) => obj), score: found[0]?.score ?? 0 };
}

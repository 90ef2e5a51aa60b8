import type { SessionFacets } from '@belay/sdk';
import type { SessionRecord } from '../sessions';

/** Two touches this close together are an overlap, and it shows for as long again after the later one. */
const OVERLAP_MS = 10 * 60_000;

export type Overlap = SessionFacets['sharedFiles'][number] & { until: number };
type Toucher = Pick<SessionRecord, 'id' | 'touchedAt'>;

export function overlapsOf(session: Toucher, others: readonly Toucher[], now: number): Overlap[] {
  return others.flatMap((other) =>
    Object.entries(session.touchedAt ?? {}).flatMap(([path, own]) => {
      const theirs = other.touchedAt?.[path];
      if (theirs === undefined || Math.abs(own - theirs) > OVERLAP_MS) return [];
      const until = Math.max(own, theirs) + OVERLAP_MS;
      return until > now ? { path, session: other.id, until } : [];
    }),
  );
}

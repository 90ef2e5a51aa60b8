import type { ErrandRecord } from './errand-record';

export interface Dependencies {
  /** For each wait that a session is in, the errands of which any one would end it. */
  waitsOf(session: string): ErrandRecord[][];
  /** The receiver's own open errands, for which this one's answer waits. */
  heldBy(errand: ErrandRecord): ErrandRecord[];
}

/**
 * A session that waits takes no prompt and gives no reply. So if each errand that could end its wait needs one that
 * was sent to the session itself, nothing will ever end it. Returns such an errand.
 */
export function findDeadlock(
  session: string,
  awaited: readonly ErrandRecord[],
  dependencies: Dependencies,
  path: readonly string[] = [],
): ErrandRecord | undefined {
  const causes = awaited.map((errand) => {
    if (errand.to === session) return errand;
    if (path.includes(errand.ticket)) return undefined;
    return [...dependencies.waitsOf(errand.to), ...dependencies.heldBy(errand).map((each) => [each])]
      .map((needed) => findDeadlock(session, needed, dependencies, [...path, errand.ticket]))
      .find(Boolean);
  });
  return causes.every(Boolean) ? causes[0] : undefined;
}

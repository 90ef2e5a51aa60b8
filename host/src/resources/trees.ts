import type { ResourceUse } from '@belay/sdk';

/** The session of each running card's first process, by pid. */
export type Roots = ReadonlyMap<number, string>;

export interface Lineage {
  parent: number;
  /** The `BELAY_SESSION` that it started with. This finds a server that has left its parent. */
  session: string | undefined;
}

/** What one process of a session holds. */
export interface Holding {
  session: string;
  memoryBytes: number;
  ports: readonly number[];
}

/** The session of each process that belongs to a running one. */
export function membersOf(table: ReadonlyMap<number, Lineage>, roots: Roots): Map<number, string> {
  const running = new Set(roots.values());
  const members = new Map<number, string>();
  for (const pid of table.keys()) {
    // A table that was read while pids were reused can hold a circle.
    const seen = new Set<number>();
    for (let at = pid, each = table.get(at); each && !seen.has(at); at = each.parent, each = table.get(at)) {
      seen.add(at);
      const session = roots.get(at) ?? each.session;
      if (session === undefined || !running.has(session)) continue;
      members.set(pid, session);
      break;
    }
  }
  return members;
}

export function addUp(holdings: readonly Holding[]): ResourceUse[] {
  const sums = new Map<string, ResourceUse>();
  for (const { session, memoryBytes, ports } of holdings) {
    const sum = sums.get(session) ?? { session, processes: 0, memoryBytes: 0, ports: [] };
    sums.set(session, {
      session,
      processes: sum.processes + 1,
      memoryBytes: sum.memoryBytes + memoryBytes,
      ports: [...new Set([...sum.ports, ...ports])].sort((a, b) => a - b),
    });
  }
  return [...sums.values()];
}

import { pollFor } from '../base';
import { isAlive, readProcessTable, type ProcessInfo } from './process-table';

export interface Tree {
  /** The process at the top, while it is known to be running. */
  root?: number;
  /** A `NAME=value` that all of the tree inherits. It finds a daemon that has left its parent and its session. */
  marker: string;
  /** Processes to leave alone, with their children. */
  spare: readonly number[];
}

/** A process can fork between being found and being killed, so the kill is repeated. */
const KILL_ROUNDS = 5;
const KILL_WAIT_MS = 1000;

async function findMembers(tree: Tree, isKnown: (info: ProcessInfo) => boolean): Promise<ProcessInfo[]> {
  const table = (await readProcessTable(tree.marker)).filter(({ pid }) => !tree.spare.includes(pid));
  const members = new Set(table.filter((info) => info.marked || isKnown(info)));
  // A set's iterator also visits what is added during the loop, which reaches grandchildren.
  for (const { pid } of members) for (const child of table) if (child.parent === pid) members.add(child);
  return [...members];
}

async function signalAndWait(members: ProcessInfo[], signals: NodeJS.Signals[], timeoutMs: number): Promise<void> {
  for (const { pid } of members) {
    try {
      for (const signal of signals) process.kill(pid, signal);
    } catch {
      // It has just ended, or it runs as another user.
    }
  }
  await pollFor(() => !members.some(({ pid }) => isAlive(pid)), { timeoutMs });
}

/** Hangs up on a process and all that it started, gives them `graceMs` to leave, then kills the rest. */
export async function endTree(tree: Tree, graceMs: number): Promise<void> {
  const first = await findMembers(tree, ({ pid }) => pid === tree.root);
  // A suspended job acts on the hang-up only once it is continued.
  await signalAndWait(first, ['SIGHUP', 'SIGCONT'], graceMs);

  const wasMember = ({ pid, started }: ProcessInfo) =>
    first.some((info) => info.pid === pid && info.started === started);
  for (let round = 0; round < KILL_ROUNDS; round++) {
    const left = await findMembers(tree, wasMember);
    if (left.length === 0) return;
    await signalAndWait(left, ['SIGKILL'], KILL_WAIT_MS);
  }
}

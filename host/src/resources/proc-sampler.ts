import fs from 'node:fs';
import { membersOf, type Holding, type Lineage, type Roots } from './trees';

/** After a longer gap between passes, a pid may have gone to another process unnoticed. */
const REMEMBERED_MS = 60_000;

/** A row of `/proc/net/tcp` in state LISTEN, with its port and its socket's inode. */
const LISTENING = /^ *\d+: \w+:(\w+) \S+ 0A(?: +\S+){5} +(\d+)/gm;

/** A process may end meanwhile, or be another user's. */
function attempt<Result>(read: () => Result, fallback: Result): Result {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Synchronous: these come from the kernel's memory, and the thread pool would cost more than the read. */
const read = (file: string) => attempt(() => fs.readFileSync(file, 'latin1'), '');

const fieldOf = (pid: number, field: RegExp) => Number(field.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);

async function lineageOf(pid: number): Promise<Lineage> {
  // This one file can block, for as long as its process is stuck in the kernel.
  const environment = await fs.promises.readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '');
  return { parent: fieldOf(pid, /^PPid:\s*(\d+)/m), session: /(?:^|\0)BELAY_SESSION=([^\0]*)/.exec(environment)?.[1] };
}

/** The port of each listening socket, by what a descriptor of it links to. */
function listeningSockets(): Map<string, number> {
  const rows = (read('/proc/net/tcp') + read('/proc/net/tcp6')).matchAll(LISTENING);
  return new Map([...rows].map(([, port = '', inode]) => [`socket:[${inode}]`, parseInt(port, 16)]));
}

function openFilesOf(pid: number): string[] {
  const folder = `/proc/${pid}/fd`;
  const descriptors = attempt(() => fs.readdirSync(folder), []);
  return descriptors.map((descriptor) => attempt(() => fs.readlinkSync(`${folder}/${descriptor}`), ''));
}

/** Measures through `/proc`. It remembers what does not change, so a quiet pass reads one file for each member. */
export class ProcSampler {
  private table = new Map<number, Lineage>();
  /** The listening sockets of each member, as of the last search. */
  private held = new Map<number, string[]>();
  private searched = new Set<string>();
  private sampledAt = 0;

  async sample(roots: Roots): Promise<Holding[]> {
    // First, so that the holder of each of these is in the table.
    const sockets = listeningSockets();
    await this.readTable();
    const members = membersOf(this.table, roots);
    const hasNewSocket = [...sockets.keys()].some((socket) => !this.searched.has(socket));
    const held = new Map<number, string[]>();
    for (const pid of members.keys()) {
      const known = hasNewSocket ? undefined : this.held.get(pid);
      held.set(pid, known ?? openFilesOf(pid).filter((file) => sockets.has(file)));
    }
    this.held = held;
    this.searched = new Set(sockets.keys());
    return [...members].map(([pid, session]) => ({
      session,
      memoryBytes: fieldOf(pid, /^VmRSS:\s*(\d+)/m) * 1024,
      ports: (held.get(pid) ?? []).flatMap((socket) => sockets.get(socket) ?? []),
    }));
  }

  private async readTable(): Promise<void> {
    if (Date.now() - this.sampledAt > REMEMBERED_MS) for (const known of [this.table, this.held]) known.clear();
    const table = new Map<number, Lineage>();
    for (const pid of fs.readdirSync('/proc').map(Number).filter(Number.isInteger))
      table.set(pid, this.table.get(pid) ?? (await lineageOf(pid)));
    this.table = table;
    this.sampledAt = Date.now();
  }
}

import { askSystem, listProcesses } from '../processes';
import { membersOf, type Holding, type Lineage, type Roots } from './trees';

/** Reads the columns `pid`, `ppid` and `rss`, which the command and its environment follow. */
function parsePs(output: string): Map<number, Lineage & { memoryBytes: number }> {
  const rows = [...output.matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)$/gm)];
  return new Map(
    rows.map(([, pid, parent, kilobytes, rest = '']) => [
      Number(pid),
      {
        parent: Number(parent),
        memoryBytes: Number(kilobytes) * 1024,
        session: / BELAY_SESSION=(\S+)/.exec(rest)?.[1],
      },
    ]),
  );
}

/** Reads `lsof -Fpn`: a `p` line names a process, and each `n` line after it an address. */
function parseLsof(output: string): Map<number, number[]> {
  const portsIn = (block: string) => [...block.matchAll(/^n.*:(\d+)$/gm)].map(([, port]) => Number(port));
  return new Map(output.split(/^p/m).map((block) => [parseInt(block), portsIn(block)]));
}

export function holdingsIn({ ps, lsof }: Record<'ps' | 'lsof', string>, roots: Roots): Holding[] {
  const [table, ports] = [parsePs(ps), parseLsof(lsof)];
  return [...membersOf(table, roots)].map(([pid, session]) => ({
    session,
    memoryBytes: table.get(pid)?.memoryBytes ?? 0,
    ports: ports.get(pid) ?? [],
  }));
}

/** Measures where there is no `/proc`, with one run of each of two programs. */
export async function sampleWithPs(roots: Roots): Promise<Holding[]> {
  const [ps, lsof] = await Promise.all([
    listProcesses('pid', 'ppid', 'rss'),
    // A hung network disk can stall lsof, and the memory is still worth showing.
    askSystem('lsof', '-nP', '-iTCP', '-sTCP:LISTEN', '-Fpn').catch(() => ''),
  ]);
  return holdingsIn({ ps, lsof }, roots);
}

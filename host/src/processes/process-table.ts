import fs from 'node:fs';
import { codeOf } from '@belay/sdk';
import { hasProc, readStat } from './proc-stat';
import { listProcesses } from './system-tools';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** With the pid, this names one process even after the pid is reused. */
  started: string;
  /** Whether the environment that it started with holds the marker. */
  marked: boolean;
}

/** `stat` is read at once, which costs far less. `environ` is not, since it waits for a process that is paged out. */
async function readFromProc(marker: string): Promise<ProcessInfo[]> {
  const table: ProcessInfo[] = [];
  for (const name of await fs.promises.readdir('/proc')) {
    const stat = /^\d+$/.test(name) ? readStat(Number(name)) : undefined;
    if (!stat || stat.zombie || stat.inKernel) continue;
    const { parent, started } = stat;
    // It may be another user's.
    const environ = await fs.promises.readFile(`/proc/${name}/environ`, 'latin1').catch(() => '');
    table.push({ pid: Number(name), parent, started, marked: environ.split('\0').includes(marker) });
  }
  return table;
}

/** Reads the columns `pid`, `ppid`, `stat` and `lstart`, which the command and its environment follow. */
export function parsePsOutput(output: string, marker: string): ProcessInfo[] {
  return output.split('\n').flatMap((line) => {
    const [pid, parent, state, ...rest] = line.trim().split(/\s+/);
    if (!state || state.startsWith('Z')) return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      started: rest.slice(0, 5).join(' '),
      marked: rest.includes(marker),
    };
  });
}

/** Every live process. `marker` is a `NAME=value` to look for in each one's environment. */
export async function readProcessTable(marker: string, { useProc = hasProc } = {}): Promise<ProcessInfo[]> {
  return useProc ? readFromProc(marker) : parsePsOutput(await listProcesses('pid', 'ppid', 'stat', 'lstart'), marker);
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container whose first process reaps nothing, the dead linger as zombies and still take signals.
    return !hasProc || readStat(pid)?.zombie === false;
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

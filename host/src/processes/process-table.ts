import fs from 'node:fs';
import { codeOf } from '@belay/sdk';
import { runProgram } from './run-program';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** With the pid, this names one process even after the pid is reused. */
  started: string;
  /** Whether the environment that it started with holds the marker. */
  marked: boolean;
}

const hasProc = process.platform === 'linux';
/** Among a process's flags. */
const KERNEL_THREAD = 0x200000;

/** The fields of `/proc/<pid>/stat` after the command's name, which may itself hold spaces and brackets. */
function statFields(stat: string): { zombie: boolean; inKernel: boolean; parent: number; started: string } {
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // A process shows as a zombie once its first thread has ended, while the others may still hold its port and locks.
  return {
    zombie: fields[0] === 'Z' && Number(fields[17]) <= 1,
    inKernel: (Number(fields[6]) & KERNEL_THREAD) !== 0,
    parent: Number(fields[1]),
    started: fields[19] ?? '',
  };
}

/** Empty for a process that has ended meanwhile. */
function readStat(pid: number | string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
  } catch {
    return '';
  }
}

/** `stat` is read at once, which costs far less. `environ` is not, since it waits for a process that is paged out. */
async function readFromProc(marker: string): Promise<ProcessInfo[]> {
  const table: ProcessInfo[] = [];
  for (const name of await fs.promises.readdir('/proc')) {
    const stat = /^\d+$/.test(name) ? readStat(name) : '';
    const { zombie, inKernel, parent, started } = statFields(stat);
    if (!stat || zombie || inKernel) continue;
    // It may be another user's.
    const environ = await fs.promises.readFile(`/proc/${name}/environ`, 'latin1').catch(() => '');
    table.push({ pid: Number(name), parent, started, marked: environ.split('\0').includes(marker) });
  }
  return table;
}

/** Reads the output of `ps -axEww -o pid=,ppid=,stat=,lstart=,command=`, where the environment follows the command. */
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
export async function readProcessTable(marker: string): Promise<ProcessInfo[]> {
  if (hasProc) return readFromProc(marker);
  const columns = 'pid=,ppid=,stat=,lstart=,command=';
  const { stdout } = await runProgram('/bin/ps', ['-axEww', '-o', columns], { env: { LC_ALL: 'C' } });
  return parsePsOutput(stdout, marker);
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container whose first process reaps nothing, the dead linger as zombies and still take signals.
    return !hasProc || !statFields(fs.readFileSync(`/proc/${pid}/stat`, 'latin1')).zombie;
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

import fs from 'node:fs';

/** Elsewhere the same facts come from `ps` and `lsof`. */
export const hasProc = process.platform === 'linux';

/** Among a process's flags. */
const KERNEL_THREAD = 0x200000;

export interface ProcStat {
  zombie: boolean;
  inKernel: boolean;
  parent: number;
  /** The process group that has its terminal. */
  foregroundGroup: number;
  started: string;
}

export function parseStat(stat: string): ProcStat {
  // The command's name comes before these, and may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return {
    // A process shows as a zombie once its first thread has ended, while the others may still hold its port and locks.
    zombie: fields[0] === 'Z' && Number(fields[17]) <= 1,
    inKernel: (Number(fields[6]) & KERNEL_THREAD) !== 0,
    parent: Number(fields[1]),
    foregroundGroup: Number(fields[5]),
    started: fields[19] ?? '',
  };
}

/** Nothing for a process that has ended. */
export function readStat(pid: number): ProcStat | undefined {
  try {
    return parseStat(fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return undefined;
  }
}

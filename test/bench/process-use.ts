// What processes cost, from /proc. Only Linux tells.
import fs from 'node:fs';

const TICKS_A_SECOND = 100;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Resident memory, now or with `VmHWM` at its peak. */
export function megabytesOf(pids, field = 'VmRSS') {
  const kilobytes = (pid) => new RegExp(`${field}:\\s+(\\d+)`).exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return sum(pids.map((pid) => kilobytes(pid) / 1024));
}

/** Of all their threads, and of the children that they have outlived. */
export function cpuSecondsOf(pids) {
  const ticks = (pid) => {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    return sum(
      stat
        .slice(stat.lastIndexOf(')') + 2)
        .split(' ')
        .slice(11, 15)
        .map(Number),
    );
  };
  return sum(pids.map(ticks)) / TICKS_A_SECOND;
}

/** All that a process has read, from its PTYs above all. */
export const megabytesReadBy = (pid) => /rchar: (\d+)/.exec(fs.readFileSync(`/proc/${pid}/io`, 'utf8'))[1] / 2 ** 20;

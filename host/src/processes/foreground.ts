import fs from 'node:fs/promises';
import path from 'node:path';
import { runProgram } from './run-program';

/** Programs whose terminal belongs to a shell that is elsewhere, or out of sight. */
const ELSEWHERE = /^(ssh|mosh|et$|tmux|screen|zellij|docker|podman|kubectl)/;

async function fromProc(pid: number) {
  const stat = await fs.readFile(`/proc/${pid}/stat`, 'latin1');
  const group = stat.slice(stat.lastIndexOf(')') + 2).split(' ')[5];
  // The group's leader may have ended, or be another user's, as under sudo. The shell's own folder is then the best.
  const of = async (each: unknown) => ({
    command: (await fs.readFile(`/proc/${String(each)}/comm`, 'utf8')).trim(),
    folder: await fs.readlink(`/proc/${String(each)}/cwd`),
  });
  return of(group).catch(() => of(pid));
}

async function fromPs(pid: number) {
  const ask = async (command: string, ...args: string[]) =>
    (await runProgram(command, args, { env: {} })).stdout.trim();
  const group = await ask('/bin/ps', '-o', 'tpgid=', '-p', String(pid));
  const open = await ask('/usr/sbin/lsof', '-a', '-d', 'cwd', '-Fn', '-p', group);
  return {
    command: path.basename(await ask('/bin/ps', '-o', 'comm=', '-p', group)),
    folder: /^n(.+)$/m.exec(open)?.[1],
  };
}

/** The folder of the job that has the terminal whose first process is `pid`, or the program that hides it. */
export async function foregroundFolder(pid: number): Promise<{ folder: string } | { hiddenBy: string } | undefined> {
  const job = await (process.platform === 'linux' ? fromProc(pid) : fromPs(pid)).catch(() => undefined);
  const hiddenBy = ELSEWHERE.exec(job?.command ?? '')?.[0];
  if (hiddenBy) return { hiddenBy };
  return job?.folder ? { folder: job.folder } : undefined;
}

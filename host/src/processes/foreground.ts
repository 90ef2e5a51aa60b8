import fs from 'node:fs/promises';
import path from 'node:path';
import { hasProc, readStat } from './proc-stat';
import { askSystem, psColumn } from './system-tools';

/** Programs whose terminal belongs to a shell that is elsewhere, or out of sight. */
const ELSEWHERE = /^(ssh|mosh|et$|tmux|screen|zellij|docker|podman|kubectl)/;

interface Job {
  command: string;
  folder: string;
}

async function jobFromProc(pid: number): Promise<Job> {
  return {
    command: (await fs.readFile(`/proc/${pid}/comm`, 'utf8')).trim(),
    folder: await fs.readlink(`/proc/${pid}/cwd`),
  };
}

async function jobFromPs(pid: number): Promise<Job> {
  const [command, open] = await Promise.all([
    askSystem('ps', '-o', 'comm=', '-p', String(pid)),
    askSystem('lsof', '-a', '-d', 'cwd', '-Fn', '-p', String(pid)),
  ]);
  const folder = /^n(\/.*)$/m.exec(open)?.[1];
  if (!folder) throw new Error(`Process ${pid} shows no folder`);
  return { command: path.basename(command.trim()), folder };
}

/** The process group that has the terminal of `pid`. */
export function foregroundGroup(pid: number, { useProc = hasProc } = {}): number | undefined {
  return useProc ? readStat(pid)?.foregroundGroup : Number(psColumn(pid, 'tpgid')) || undefined;
}

/** The folder of the job that has the terminal whose first process is `pid`, or the program that hides it. */
export async function foregroundFolder(
  pid: number,
  { useProc = hasProc } = {},
): Promise<{ folder: string } | { hiddenBy: string } | undefined> {
  const jobOf = useProc ? jobFromProc : jobFromPs;
  // The group's leader may have ended, or be another user's, as under sudo. The shell's own folder is then the best.
  const job = await jobOf(foregroundGroup(pid, { useProc }) ?? pid)
    .catch(() => jobOf(pid))
    .catch(() => undefined);
  const hiddenBy = ELSEWHERE.exec(job?.command ?? '')?.[0];
  if (hiddenBy) return { hiddenBy };
  return job && { folder: job.folder };
}

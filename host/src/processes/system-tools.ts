import { spawnSync } from 'node:child_process';
import { runProgram } from './run-program';

/** The system's own `ps` and `lsof`, whatever the user's PATH holds. `lsof` escapes a path's bytes in the C locale. */
const env = {
  PATH: '/bin:/usr/bin:/usr/sbin:/sbin',
  LC_TIME: 'C',
  LC_CTYPE: process.platform === 'darwin' ? 'UTF-8' : 'C.UTF-8',
};
const SYNC_TIMEOUT_MS = 1000;

export async function askSystem(tool: 'ps' | 'lsof', ...args: string[]): Promise<string> {
  return (await runProgram(tool, args, { env })).stdout;
}

/** A line for every process: the columns, then its command, then the environment that it started with. */
export function listProcesses(...columns: string[]): Promise<string> {
  const format = [...columns, 'command'].flatMap((column) => ['-o', `${column}=`]);
  return askSystem('ps', process.platform === 'darwin' ? '-axEww' : 'axeww', ...format);
}

/** One column of one process, or nothing once it has ended. It blocks while `ps` runs. */
export function psColumn(pid: number, column: string): string | undefined {
  const args = ['-o', `${column}=`, '-p', String(pid)];
  const { status, stdout } = spawnSync('ps', args, { env, encoding: 'utf8', timeout: SYNC_TIMEOUT_MS });
  return status === 0 ? stdout.trim() : undefined;
}

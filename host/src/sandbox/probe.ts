import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { BelayError, messageOf, type Environment, type RunResult } from '@belay/sdk';
import { oneLine } from '../base';
import { findExecutables, runProgram } from '../processes';
import type { Backend } from './backend';
import { bubblewrap } from './bubblewrap';
import { arrange, readOnly, type Confinement } from './confinement';
import { seatbelt } from './seatbelt';
import { systemRules } from './toolchain-rules';

const BACKENDS: Partial<Record<NodeJS.Platform, Backend>> = { linux: bubblewrap, darwin: seatbelt };
const PROBE_MS = 20_000;

/** Prints a file that it should not be able to read, and then says whether the command in its arguments runs. */
const PROBE = 'cat "$0" 2>/dev/null; echo ran; "$@" >/dev/null 2>&1 && echo nests';

/** A backend that has just been seen to work. */
export interface Probed {
  backend: Backend;
  program: string;
  nests: boolean;
}

const refusal = (code: BelayError['code'], why: string, fix: string) =>
  new BelayError(code, `Cannot confine a session: ${why.replace(/\.$/, '')}. ${fix}`);

async function tryOut(backend: Backend, program: string): Promise<Pick<RunResult, 'stdout' | 'stderr'>> {
  const real = await fs.realpath(program);
  const rules = arrange([...systemRules(), readOnly(real)]);
  const bare: Confinement = { rules, home: '/', cwd: '/', env: { PATH: '/usr/bin:/bin' } };
  const inner = backend.command(real, bare, ['true']);
  const marker = path.join(os.tmpdir(), `belay-probe-${randomUUID()}`);
  const { file, args, env } = backend.command(program, bare, [
    '/bin/sh',
    '-c',
    PROBE,
    marker,
    inner.file,
    ...inner.args,
  ]);
  await fs.writeFile(marker, 'leaks\n', { flag: 'wx' });
  return runProgram(file, args, { cwd: '/', env, timeoutMs: PROBE_MS }).finally(() => fs.rm(marker));
}

/** Confines a small command for real, so that a session is refused with the reason rather than left to exit at once. */
export async function probe({ PATH }: Environment): Promise<Probed> {
  const backend = BACKENDS[process.platform];
  if (!backend) throw refusal('unsupported', `there is no sandbox for ${process.platform}`, 'Use Linux or macOS.');
  const [program] = findExecutables(backend.program, { PATH });
  if (!program) throw refusal('binary_missing', `\`${backend.program}\` is not on PATH`, backend.fixes.missing);

  const { stdout, stderr } = await tryOut(backend, program).catch((error: unknown) => ({
    stdout: '',
    stderr: messageOf(error),
  }));
  const said = stdout.split('\n');
  if (said.includes('leaks')) throw refusal('unsupported', `${program} confines nothing`, backend.fixes.missing);
  if (!said.includes('ran'))
    throw refusal('unsupported', `${program} failed (${oneLine(stderr).slice(0, 300)})`, backend.fixes.failing);
  return { backend, program, nests: said.includes('nests') };
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { spawn } from 'node-pty';
import { foregroundFolder, foregroundGroup } from './foreground';
import { hasProc, parseStat } from './proc-stat';
import { readProcessTable } from './process-table';

const MARK = `tree-${process.pid}`;
let folder, shell, jobPid;

beforeAll(async () => {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'belay é (job) ')));
  shell = spawn('/bin/bash', ['--norc', '-i'], { cwd: '/', env: { PATH: '/usr/bin:/bin', FOLDER: folder, MARK } });
  shell.write(`sh -c 'cd "$FOLDER" && echo job=$$. && read line'\r`);
  let output = '';
  jobPid = await new Promise((resolve) => {
    shell.onData((data) => {
      const [, pid] = /job=(\d+)\./.exec((output += data)) ?? [];
      if (pid) resolve(Number(pid));
    });
  });
});
afterAll(async () => {
  await new Promise((resolve) => {
    shell.onExit(resolve);
    shell.kill();
  });
  fs.rmSync(folder, { recursive: true });
});

describe.each([['ps and lsof', false], ...(hasProc ? [['/proc', true]] : [])])('through %s', (_, useProc) => {
  it('finds a tree by its marker, with each parent and a start that stays the same', async () => {
    const read = async () => (await readProcessTable(`MARK=${MARK}`, { useProc })).filter(({ marked }) => marked);
    const tree = await read();
    expect(new Map(tree.map(({ pid, parent }) => [pid, parent]))).toEqual(
      new Map([
        [shell.pid, process.pid],
        [jobPid, shell.pid],
      ]),
    );
    expect(tree[0].started).toMatch(/\d$/);
    expect(await read()).toEqual(tree);
  });

  it('finds the job that has the terminal, and its folder', async () => {
    expect(foregroundGroup(shell.pid, { useProc })).toBe(jobPid);
    expect(await foregroundFolder(shell.pid, { useProc })).toEqual({ folder });
  });

  it('knows nothing of a process that does not exist', async () => {
    expect(foregroundGroup(2 ** 22 + 1, { useProc })).toBeUndefined();
    expect(await foregroundFolder(2 ** 22 + 1, { useProc })).toBeUndefined();
  });
});

it('reads past a name with spaces and brackets', () => {
  const stat = '7 (a) Z (b) S 3 7 7 34816 9 4194304 0 0 0 0 0 0 0 0 20 0 1 0 555 0 0';
  expect(parseStat(stat)).toEqual({ zombie: false, inKernel: false, parent: 3, foregroundGroup: 9, started: '555' });
});

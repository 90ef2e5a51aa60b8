import { BelayError } from '@belay/sdk';
import { Installation } from '../home';
import { ProgramThread } from './program-thread';

const { programWorker } = new Installation(process.cwd());
const thread = new ProgramThread(programWorker);
const shell = (script, options) => thread.run('/bin/sh', ['-c', script], { env: {}, timeoutMs: 45_000, ...options });

it('gives each of several programs its own input, progress and result', async () => {
  const heard = [];
  const results = await Promise.all([
    shell('echo half >&2; read -r word; echo "$word"; exit 3', { input: 'é\n', onStderr: (text) => heard.push(text) }),
    shell('echo other >&2'),
  ]);
  expect([heard, ...results]).toEqual([
    ['half\n'],
    { exitCode: 3, stdout: 'é\n', stderr: 'half\n' },
    { exitCode: 0, stdout: '', stderr: 'other\n' },
  ]);
});

it('fails as `runProgram` does', async () => {
  await expect(thread.run('/no/such/program', [], { env: {} })).rejects.toMatchObject({ code: 'ENOENT' });
  const late = await shell('while :; do :; done', { timeoutMs: 1 }).catch((error) => error);
  expect([late instanceof BelayError, late.code]).toEqual([true, 'timeout']);
});

it('fails only the one program that finds no descriptor', async () => {
  const script = `
    import fs from 'node:fs';
    import { once } from 'node:events';
    import { Worker } from 'node:worker_threads';
    const worker = new Worker(process.env.WORKER, { execArgv: [] });
    const run = async () => {
      worker.postMessage({ command: '/bin/sh', args: ['-c', ''], options: { env: {}, timeoutMs: 45000 } });
      const [{ type, code }] = await once(worker, 'message');
      return code ?? type;
    };
    const [outcomes, held] = [[await run()], []];
    try { for (;;) held.push(fs.openSync('/dev/null')); } catch {}
    outcomes.push(await run());
    for (const fd of held) fs.closeSync(fd);
    console.log(...outcomes, await run());
    process.exit();`;
  const env = { NODE: process.execPath, WORKER: programWorker };
  expect(await shell('ulimit -n 100; exec "$NODE" --input-type=module', { env, input: script })).toEqual({
    exitCode: 0,
    stdout: 'ended EMFILE ended\n',
    stderr: '',
  });
});

it('says so each time that its thread cannot start', async () => {
  const broken = new ProgramThread('/no/such/worker.js');
  for (let call = 0; call < 2; call++)
    await expect(broken.run('true', [], { env: {} })).rejects.toThrow('belay restart');
});

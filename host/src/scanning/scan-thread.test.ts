import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { ScanThread } from './scan-thread';

const WORKER = `
  import { parentPort } from 'node:worker_threads';
  import { runner } from './job';
  import { serveJobs } from './serve-jobs';
  let steps = 0, stop = false;
  serveJobs(parentPort, [
    runner({ name: 'index', background: true }, async (_, scan) => {
      for (; !stop; steps++) { scan.report({ done: steps, total: 0 }); await scan.pause(); }
    }),
    runner({ name: 'steps meanwhile' }, async () => {
      const turns = async () => { for (let n = 0; n < 20; n++) await new Promise(setImmediate); };
      await turns();
      const before = steps;
      await turns();
      stop = true;
      return steps - before;
    }),
    runner({ name: 'echo' }, (input) => input),
    runner({ name: 'throw' }, () => { throw new Error('no good'); }),
    runner({ name: 'exit' }, () => process.exit(3)),
    runner({ name: 'spin' }, () => { for (;;); }),
  ]);`;

const script = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'belay-')), 'worker.mjs');
let thread;
const start = (options) => (thread = new ScanThread({ script, idleMs: 60_000, silenceMs: 60_000, ...options }));

beforeAll(() => {
  const stdin = { contents: WORKER, resolveDir: path.dirname(fileURLToPath(import.meta.url)) };
  buildSync({ stdin, outfile: script, bundle: true, platform: 'node', format: 'esm' });
});
afterEach(() => thread.retire());
afterAll(() => fs.rmSync(path.dirname(script), { recursive: true }));

it('holds a background job still while another runs', async () => {
  start();
  let index;
  await new Promise((onProgress) => (index = thread.run('index', null, onProgress)));
  expect(await thread.run('steps meanwhile', null)).toBe(0);
  await index;
});

it('goes on after a job that throws', async () => {
  await expect(start().run('throw', null)).rejects.toThrow(/no good/);
  expect(await thread.run('echo', 7)).toBe(7);
});

it.each([
  ['exit', {}, /stopped with status 3/],
  ['spin', { silenceMs: 200 }, /hung/],
])('fails the scan and takes no more after %s', async (job, options, message) => {
  await expect(start(options).run(job, null)).rejects.toThrow(message);
  expect(thread.takesOrders).toBe(false);
});

it('says at once why, where it had ended before its first order', async () => {
  start({ script: '/no/such/worker.js', silenceMs: 200 });
  await new Promise((resolve) => thread.worker.once('exit', resolve));
  await expect(thread.run('echo', 1)).rejects.toThrow(/crashed \(Cannot find module/);
});

it('ends when it is idle', async () => {
  await start({ idleMs: 0 }).run('echo', 1);
  await new Promise((resolve) => thread.worker.once('exit', resolve));
  expect(thread.takesOrders).toBe(false);
});

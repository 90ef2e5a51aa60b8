import 'reflect-metadata';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { Cores } from '../cores';
import { Installation } from '../home';
import { Git } from './git';

it('counts no core for a fetch that waits on its remote', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-'));
  const environment = { latest: async () => ({ PATH: process.env.PATH, HOME: folder }) };
  const cores = Object.assign(new Cores(), { count: 2 });
  const git = new Git(environment, cores, new Installation(process.cwd()));
  await git.read(folder, ['init']);
  const remote = net.createServer().listen(0, '127.0.0.1');
  await once(remote, 'listening');
  const fetched = git.run(folder, ['fetch', `git://127.0.0.1:${remote.address().port}/shop`]);
  const [connection] = await once(remote, 'connection');

  let hasBegun = false;
  cores.noteKey();
  const spare = cores.useSpare(async () => (hasBegun = true));
  const beganAtOnce = hasBegun;
  connection.destroy();
  remote.close();
  await Promise.all([fetched, spare]);
  fs.rmSync(folder, { recursive: true });
  expect(beganAtOnce).toBe(true);
});

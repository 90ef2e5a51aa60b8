import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { installCommands, runScript } from './outsiders';
import { RELEASES, unpack } from './release';
import { breaks, surfaceOf } from './surface';

let belay;
beforeEach(() => (belay = new Belay()));
afterEach(() => belay.dispose());

it('runs a released script, on a released plugin', async () => {
  await runScript(belay);
  expect(await belay.call('plugins.failures', {})).toEqual([]);
});

it.each(fs.readdirSync(RELEASES))('opens %s whole, offers all that it offered, and goes on from it', async (name) => {
  const { answers, surface } = unpack(path.join(RELEASES, name), belay.user.root);
  installCommands(belay);
  for (const { name, input, output } of answers)
    expect({ name, output: await belay.call(name, input) }).toMatchObject({ name, output });
  expect(breaks(surface, await surfaceOf(belay))).toEqual([]);

  const api = await belay.call('sessions.resume', { session: 'api' });
  await belay.screenShows(api, `Launch 2 of ${api.conversationId}`);
  await belay.call('delivery.enqueue', { session: 'api', text: 'And two' });
  await belay.until(api, { state: 'ready', turns: 2 });
  const { rows } = await belay.call('usage.report', { by: 'profile' });
  expect(rows.map(({ key, costUsd }) => `${key} ${costUsd}`)).toEqual(['default 0.5', 'work 0.5']);
  const { worktree } = await belay.call('worktrees.restore', { project: belay.project, worktree: 'dropped' });
  expect(belay.user.read(`${worktree.path}/draft.txt`)).toBe('unsaved\n');
});

import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';

let belay, stubs, repos, project;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
  project = belay.project;
});
afterEach(() => belay.dispose());

const open = (options) => belay.open({ provider: 'stub', worktree: {}, ...options });
const answer = async (session, setup, choice) => {
  const { waiting } = await belay.until(session, { state: 'waiting', setup });
  await belay.json('answer', session.id, choice, '--dialog', waiting.id);
  return waiting;
};
const log = () => (fs.existsSync(`${belay.user.home}/log`) ? belay.user.read('log') : '');

it('shows a setup script before it ever runs, runs it in the card with the prompt behind it, and asks once for each content', async () => {
  const script =
    '#!/bin/bash\n# \x1b[2Khidden\ncd "$(dirname "$0")/.."\necho "$BELAY_WORKTREE_PORT ${PWD##*/}" >> ~/log\nprintf "> "\nread go\n';
  repos.commit(project, { '.belay/setup': script });
  const session = await open({ prompt: 'first task' });
  await belay.until(session, { state: 'waiting', waiting: { kind: 'trust', choices: ['Run', 'Skip'] } });
  expect(await belay.screenShows(session, 'Run it?')).toContain('# ?[2Khidden');
  expect(log()).toBe('');

  await answer(session, 'approval', 'run');
  // The script's last line looks just like the agent's prompt.
  await belay.screenShows(session, /^>$/m);
  await belay.killHost();
  await belay.start();
  expect(await belay.until(session, { setup: 'running' })).toMatchObject({
    state: 'starting',
    queue: [{ reason: 'starting' }],
  });
  await belay.keys(session, '\r');
  const stub = await stubs.next(session);
  await stub.write('> ');
  await stub.receives('first task\r');
  expect(log()).toBe(`${stub.env.BELAY_WORKTREE_PORT} first-task\n`);
  expect(await belay.screen(session, { history: true })).toContain('Running the setup script');

  expect(await belay.open({ provider: 'stub', cwd: session.cwd })).toMatchObject({ setup: null });
  await belay.until(await open(), { setup: 'running' });
  repos.commit(project, { '.belay/setup': 'echo changed >> ~/log' });
  const changed = await open();
  await answer(changed, 'approval', 'Skip');
  await stubs.next(changed);
  expect(log()).not.toContain('changed');
});

it("offers retry or continue when the user's own script fails, and binds an answer to its dialog", async () => {
  repos.commit(project, { '.belay/setup': 'echo repository >> ~/log' });
  await belay.json(
    'config',
    'set',
    'scripts.setup',
    'echo tried >> ~/log\nfalse\necho unreachable >> ~/log',
    '--project',
    '.',
  );
  const session = await open();
  const first = await answer(session, 'failed', 'Retry');
  await belay.until(session, ({ waiting }) => waiting && waiting.id !== first.id);
  expect((await belay.run('answer', session.id, 'Retry', '--dialog', first.id)).stderr).toContain(
    'not asking that any more',
  );
  expect((await belay.run('answer', session.id, 'maybe')).stderr).toContain('Retry, Continue');
  await answer(session, 'failed', 'Continue');
  await stubs.next(session);
  expect(log()).toBe('tried\ntried\n');
});

it('keeps the prompt and sets up again when the card is closed half way', async () => {
  await belay.json('config', 'set', 'scripts.setup', 'echo once >> ~/log; echo waiting; read go', '--project', '.');
  const session = await open({ prompt: 'not lost' });
  await belay.screenShows(session, 'waiting');
  await belay.json('close', session.id);
  await belay.json('resume', session.id);
  await belay.screenShows(session, 'waiting');
  await belay.keys(session, '\r');
  const stub = await stubs.next(session);
  await stub.write('> ');
  await stub.receives('not lost');
  expect(log()).toBe('once\nonce\n');
});

it('suggests scripts from the lockfile, and runs none', async () => {
  repos.commit(project, { 'pnpm-lock.yaml': '', 'package.json': '{"scripts":{"dev":"vite"}}' });
  const session = await open();
  expect(session).toMatchObject({
    setup: null,
    notices: [expect.stringContaining("scripts.setup 'pnpm install --frozen-lockfile'")],
  });
  expect((await belay.run('worktree', 'run', session.id)).stderr).toContain('pnpm run dev');
  expect(await belay.json('ls', '--all')).toHaveLength(1);
});

it('gives the run script one card, with a link to its port', async () => {
  const server = `require('http').createServer((_, r) => r.end(process.cwd())).listen(process.env.BELAY_WORKTREE_PORT, () => console.log('up ' + 'now'))`;
  repos.commit(project, { '.belay/run': `#!/usr/bin/env node\n${server}\n` });
  const cwd = await repos.worktree('fix');
  const card = await belay.json('worktree', 'run', { cwd });
  await answer(card, 'approval', 'Run');
  await belay.screenShows(card, 'up now');
  expect(await (await fetch(card.link)).text()).toBe(cwd);
  expect(await belay.json('worktree', 'run', { cwd })).toMatchObject({ id: card.id, name: 'Run fix' });
});

it('runs a teardown only once it is approved, and keeps the worktree when it fails', async () => {
  repos.commit(project, { '.belay/teardown': 'echo "down $BELAY_WORKTREE_PORT" >> ~/log\ntest -e ~/allowed\n' });
  const cwd = await repos.worktree('fix');
  await repos.worktree('forced');
  const { port } = (await belay.json('worktree', 'list')).find(({ path }) => path === cwd);
  expect((await belay.run('worktree', 'remove', 'fix')).stderr).toContain('belay worktree approve teardown');
  expect((await belay.json('worktree', 'remove', 'forced', '--force')).notices).toEqual([
    expect.stringContaining('not been approved'),
  ]);
  expect(await belay.run('worktree', 'approve', 'teardown', { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('test -e'),
  });
  expect(log()).toBe('');

  await belay.json('worktree', 'approve', 'teardown', '--yes', { cwd });
  expect((await belay.run('worktree', 'remove', 'fix')).stderr).toContain('failed with status 1');
  belay.user.write('allowed', '');
  await belay.json('worktree', 'remove', 'fix');
  expect([log(), fs.existsSync(cwd)]).toEqual([`down ${port}\n`.repeat(2), false]);
  expect(await belay.json('worktree', 'list', '--removed')).toHaveLength(2);
});

import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

let belay, stubs, repos, project;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
  project = belay.project;
});
afterEach(() => belay.dispose());

/** The list waits for the snapshots that are under way. */
const snapshots = ({ id }) => belay.call('snapshots.list', { session: id });
const changedIn = ({ start, end }) => repos.git(project, 'diff', '--name-only', start, end);

/** A turn that only the screen tells of. */
async function turn(stub, work) {
  const { turns } = await belay.until(stub, { state: 'ready' });
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy' });
  await snapshots(stub);
  await work();
  await stub.show('> ');
  await belay.until(stub, { turns: turns + 1 });
  return (await snapshots(stub)).at(-1);
}

it("records each turn on top of HEAD, by conversation, and touches nothing of the user's", async () => {
  repos.write(project, 'staged.txt', 'mine');
  repos.git(project, 'add', 'staged.txt');
  belay.user.write(`${project}/.git/hooks/reference-transaction`, '#!/bin/sh\ntouch ~/fired\n', { executable: true });
  const { refs, index } = repos.stateOf(project);
  const stub = await stubs.openReady();
  await stub.report({ type: 'conversationChanged', conversationId: 'c-1' });

  const first = await turn(stub, () => repos.write(project, 'one.txt', ''));
  repos.write(project, 'between.txt', '');
  const second = await turn(stub, () => repos.write(project, 'README.md', 'edited'));

  expect([first, second].map(changedIn)).toEqual(['one.txt', 'README.md']);
  expect(second).toMatchObject({
    turn: 2,
    conversationId: 'c-1',
    lost: null,
    end: repos.head(project, 'refs/belay/turns/c-1/2/end'),
  });
  expect(repos.head(project, `${second.end}^`)).toBe(repos.head(project));
  expect(repos.stateOf(project)).toMatchObject({ refs, index });
  expect(fs.existsSync(`${belay.user.home}/fired`)).toBe(false);
});

it('still has the start of a turn whose agent was quicker than git', async () => {
  const stub = await stubs.openReady();
  await snapshots(stub);
  repos.write(project, 'quick.txt', '');
  await stub.report({ type: 'promptSubmitted' }, { type: 'toolStarted', tool: 'Write' });
  await belay.until(stub, { state: 'busy' });
  await stub.report({ type: 'turnEnded', outcome: 'done' });
  await belay.until(stub, { turns: 1 });
  expect((await snapshots(stub)).map(changedIn)).toEqual(['quick.txt']);
});

it('records a boundary that failed or that no host saw as lost, and keeps only the latest turns', async () => {
  await belay.json('config', 'set', 'snapshots.keepTurns', '2');
  const stub = await stubs.openReady();
  const failed = await turn(stub, () => repos.git(project, 'init', 'no-commit-yet'));
  expect(failed).toMatchObject({
    start: expect.any(String),
    end: null,
    lost: expect.stringContaining('git add failed'),
  });
  fs.rmSync(`${project}/no-commit-yet`, { recursive: true });

  const missed = await turn(stub, async () => {
    await belay.killHost();
    await stub.show('> ');
    await belay.start();
  });
  expect(missed).toMatchObject({
    turn: 2,
    start: expect.any(String),
    end: null,
    lost: expect.stringContaining('did not see'),
  });

  await turn(stub, () => {});
  expect((await snapshots(stub))[0]).toMatchObject({
    start: null,
    lost: expect.stringContaining('snapshots.keepTurns'),
  });
  expect(repos.git(project, 'for-each-ref', '--format=%(refname:lstrip=4)', 'refs/belay/turns')).toBe(
    '2/start\n3/end\n3/start',
  );
});

it("does not let one slow checkout hold up another's snapshots", async () => {
  const [slow, quick] = [await stubs.openReady({ worktree: {} }), await stubs.openReady()];
  await snapshots(slow);
  repos.git(project, 'config', 'filter.slow.clean', 'touch ~/stuck; while [ ! -e ~/go ]; do sleep 0.1; done; cat');
  repos.write(slow.cwd, '.gitattributes', '*.big filter=slow\n');
  repos.write(slow.cwd, 'file.big', 'x');
  await slow.show('thinking');
  await eventually(() => fs.existsSync(`${belay.user.home}/stuck`), 'the slow snapshot');

  expect(changedIn(await turn(quick, () => repos.write(project, 'quick.txt', '')))).toBe('quick.txt');
  belay.user.write('go', '');
  await snapshots(slow);
});

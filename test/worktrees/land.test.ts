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

const subjects = (revision = 'main') =>
  repos.git(project, 'log', '--first-parent', '--format=%s', revision).split('\n');
const failure = (message) => ({ status: 1, stderr: expect.stringMatching(message) });

it("commits, merges, parks and removes, leaving the base's own work alone and warning of its busy agent", async () => {
  const stub = await stubs.openReady({ name: 'Add a basket', worktree: {} });
  repos.write(stub.cwd, 'basket.txt', 'apples');
  repos.commit(project, { 'other.txt': '' }, 'Meanwhile');
  repos.write(project, 'README.md', 'my own edit');
  const neighbour = await stubs.open({ name: 'neighbour' });
  for (const each of [stub, neighbour]) await each.show('thinking');
  await Promise.all([stub, neighbour].map((each) => belay.until(each, { state: 'busy' })));
  expect(await belay.run('land', stub.id)).toMatchObject(failure(/mid-turn.*Add a basket/));
  await stub.show('> ');
  await belay.until(stub, { state: 'ready' });

  expect(await belay.json('land', stub.id)).toMatchObject({
    into: 'main',
    commit: repos.head(project),
    notices: [expect.stringContaining('neighbour')],
  });
  expect([subjects(), subjects('main^2')[0]]).toEqual([
    ["Merge branch 'add-basket'", 'Meanwhile', 'Start'],
    'Add a basket',
  ]);
  expect([repos.read(project, 'basket.txt'), repos.git(project, 'status', '--porcelain')]).toEqual([
    'apples',
    'M README.md',
  ]);
  expect([fs.existsSync(stub.cwd), (await belay.json('show', stub.id)).state]).toEqual([false, 'parked']);
  await belay.checkoutShows(stub.cwd, undefined);
});

it('squashes its own commits only, also onto a base that is behind its upstream and checked out nowhere', async () => {
  const colleague = repos.addRemote();
  repos.commit(colleague, { 'theirs.txt': '' }, 'Theirs');
  repos.git(colleague, 'push');
  const stub = await stubs.open({ worktree: { branch: 'fix', base: 'origin/main' } });
  repos.git(project, 'switch', '-c', 'elsewhere');
  for (const step of ['one', 'two']) repos.commit(stub.cwd, { 'mine.txt': step });

  expect(await belay.json('land', stub.id, '--squash', '--message', '--One "change"')).toMatchObject({ notices: [] });
  expect([subjects(), subjects('HEAD')]).toEqual([['--One "change"', 'Theirs', 'Start'], ['Start']]);
});

it('leaves both checkouts as they were on a conflict, on work in the way and on a hook that refuses', async () => {
  const stub = await stubs.openReady({ worktree: { branch: 'fix' } });
  const refusedUnchanged = async (words, message) => {
    const before = [project, stub.cwd].map(repos.stateOf);
    expect(await belay.run(...words, stub.id)).toMatchObject(failure(message));
    expect([project, stub.cwd].map(repos.stateOf)).toEqual(before);
  };
  repos.write(stub.cwd, 'new.txt', 'from the agent');
  repos.write(project, 'new.txt', 'from me');
  await refusedUnchanged(['land', '--force'], /overwrite uncommitted work in .*shop: new\.txt/);
  fs.rmSync(`${project}/new.txt`);

  const hook = belay.user.write(`${project}/.git/hooks/pre-commit`, '#!/bin/sh\necho lint failed; exit 1\n', {
    executable: true,
  });
  await refusedUnchanged(['land'], /lint failed/);
  fs.rmSync(hook);

  repos.commit(project, { 'new.txt': 'from me' });
  await refusedUnchanged(['land'], /conflicts with main in new\.txt.*belay worktree resolve/);
  await refusedUnchanged(['worktree', 'update'], /conflicts with main in new\.txt/);
  await belay.json('worktree', 'resolve', stub.id);
  await stub.receives('conflicts with "main" in "new.txt"');
});

it('commits, updates from the base and pushes, each alone', async () => {
  const cwd = await repos.worktree('fix');
  const inWorktree = (...words) => belay.run('worktree', ...words, { cwd });
  expect(await inWorktree('commit', '--message', 'Nothing')).toMatchObject(failure(/nothing to commit/));
  expect(await inWorktree('push')).toMatchObject(failure(/no remote/));
  const colleague = repos.addRemote();
  repos.commit(colleague, { 'theirs.txt': '' });
  repos.git(colleague, 'push');

  repos.write(cwd, 'mine.txt', '');
  for (const words of [['commit', '--message', 'Mine'], ['update'], ['push']])
    expect(await inWorktree(...words)).toMatchObject({ status: 0 });
  expect(repos.git(`${belay.user.home}/forge.git`, 'ls-tree', '--name-only', 'fix')).toBe(
    'README.md\nmine.txt\ntheirs.txt',
  );
  expect(repos.git(cwd, 'status', '--short', '--branch')).toBe('## fix...origin/fix');
});

it('does not move a base that is being rebased, since an abort would take the landed work off it', async () => {
  const worktree = await repos.worktree('fix');
  repos.commit(worktree, { 'fix.txt': '' });
  const tip = repos.commit(project, { 'other.txt': '' });
  repos.git(project, '-c', 'sequence.editor=echo break >', 'rebase', '--interactive', 'HEAD~');
  await expect(belay.call('worktrees.land', { path: worktree })).rejects.toThrow(/middle of a rebase/);
  expect(repos.head(project, 'main')).toBe(tip);
});

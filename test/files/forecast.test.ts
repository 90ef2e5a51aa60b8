import { Belay } from '../rig/belay';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

let belay;
beforeEach(() => (belay = new Belay()));
afterEach(() => belay.dispose());

const lines = (first, last = 'last') => `${first}\n2\n3\n4\n5\n6\n${last}\n`;

it('foresees conflicts with the base and with other checkouts, uncommitted edits included, and changes none', async () => {
  const [stubs, repos, { project }] = [new Stubs(belay), new Repositories(belay), belay];
  repos.commit(project, { 'a b.txt': lines('1'), 'base.txt': lines('1') });
  const stub = await stubs.openReady({ worktree: { branch: 'ours' } });
  const theirs = await repos.worktree('theirs');
  await belay.checkoutShows(theirs, { branch: 'theirs' });
  const forecast = async () => (await belay.json('conflicts', stub.id)).conflicts;

  repos.write(stub.cwd, 'a b.txt', lines('ours'));
  repos.commit(theirs, { 'a b.txt': lines('1', 'theirs') });
  expect(await forecast()).toEqual([]);
  await expect(belay.call('forecast.tell', { session: stub.id })).rejects.toMatchObject({ code: 'wrong_state' });

  repos.write(theirs, 'a b.txt', lines('theirs'));
  for (const checkout of [stub.cwd, theirs]) repos.write(checkout, 'new.txt', checkout);
  repos.write(stub.cwd, 'base.txt', lines('ours'));
  repos.commit(project, { 'base.txt': lines('base') });
  // What the other checkout has merely taken in from the base is no conflict with that checkout.
  repos.git(theirs, 'merge', 'main');
  const before = [project, stub.cwd, theirs].map(repos.stateOf);
  expect(await forecast()).toEqual([
    { with: 'base', name: 'main', path: null, files: ['base.txt'] },
    { with: 'checkout', name: 'theirs', path: theirs, files: ['a b.txt', 'new.txt'] },
  ]);
  await belay.json('conflicts', stub.id, '--tell');
  await stub.receives('\r');
  const told = /the file (\S+) instead/.exec(stub.input)[1];
  expect(belay.user.read(told)).toMatch(/"main" in "base.txt".*"theirs".*"a b.txt", "new.txt"/s);
  expect([project, stub.cwd, theirs].map(repos.stateOf)).toEqual(before);

  await belay.call('worktrees.remove', { project, worktree: 'theirs', force: true });
  await belay.checkoutShows(theirs, undefined);
  expect(await forecast()).toMatchObject([{ with: 'base' }]);
});

it("counts the main checkout's commits on a branch of its own, and copies no untracked data unasked", async () => {
  const [repos, { project }] = [new Repositories(belay), belay];
  repos.commit(project, { 'a.txt': lines('1') });
  await belay.call('projects.add', { path: project });
  const { worktree } = await belay.call('worktrees.create', { project, branch: 'topic', base: 'main' });
  const shown = (path) => belay.call('forecast.show', { path, fresh: false });
  repos.git(project, 'switch', '-c', 'feature');
  repos.commit(project, { 'a.txt': lines('feature') });
  repos.commit(worktree.path, { 'a.txt': lines('topic') });
  await eventually(async () => (await shown(worktree.path)).conflicts.length > 0, 'a conflict');
  expect((await shown(worktree.path)).conflicts).toMatchObject([{ name: 'feature', files: ['a.txt'] }]);

  repos.write(project, 'data.csv', '1,2\n'.repeat(500_000));
  repos.git(project, 'commit', '--allow-empty', '-m', 'Wakes the reader');
  await eventually(async () => (await shown(project)).problem, 'the forecast to give up');
  const blob = repos.git(project, 'hash-object', 'data.csv');
  expect(repos.git(project, 'cat-file', '--batch-all-objects', '--batch-check')).not.toContain(blob);
  expect(await belay.call('forecast.show', { path: project, fresh: true })).toMatchObject({
    conflicts: [{ name: 'topic' }],
    problem: null,
  });
});

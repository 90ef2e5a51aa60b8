import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { numbered, Reviewer } from './reviewer';

let belay;
beforeAll(() => void (belay = new Belay()));
afterAll(() => belay.dispose());

async function withWorktree() {
  const main = new Reviewer(belay);
  await belay.call('projects.add', { path: main.path });
  const { worktree } = await belay.call('worktrees.create', { project: main.path, branch: 'topic' });
  await belay.checkoutShows(main.path, { status: { changedFiles: 0 } });
  return [main, new Reviewer(belay, worktree.path)];
}

it('shows 3 lines of 400 across a commit, a rebase, garbage collection and a restart', async () => {
  const [main, topic] = await withWorktree();
  topic.write({ 'big.txt': numbered(400) });
  expect(await topic.call('unreviewed')).toEqual({ files: 1, lines: 400 });
  await topic.markAll();
  expect(await topic.summary('unreviewed')).toEqual([]);

  // The content that was marked is never committed.
  for (const line of [7, 200, 399]) topic.edit('big.txt', `line ${line}\n`, 'changed\n');
  topic.commit();
  main.commit({ 'from-the-base.txt': numbered(50) });
  topic.git('rebase', 'main');
  topic.git('gc', '--prune=now');
  belay.observer = undefined;
  belay.status = await belay.json('restart');
  expect(await topic.summary('unreviewed')).toEqual(['big.txt +3 -3']);
  expect(await topic.summary('branch')).toEqual(['big.txt +400 -0']);

  topic.git('mv', 'big.txt', 'moved.txt');
  expect(await topic.summary('unreviewed')).toEqual(['moved.txt +3 -3']);
  fs.rmSync(topic.at('moved.txt'));
  expect(await topic.summary('unreviewed')).toEqual(['big.txt +0 -400']);
});

it('marks the content that was drawn, and goes back to the mark before when one is taken away', async () => {
  const repository = new Reviewer(belay);
  repository.write({ 'a.txt': numbered(10) });
  const drawn = await repository.file('a.txt');
  repository.write({ 'a.txt': numbered(12) });
  await repository.call('mark', { files: [drawn] });
  expect(await repository.summary('unreviewed')).toEqual(['a.txt +2 -0']);
  expect((await repository.file('a.txt')).reviewed).toBe(false);

  await repository.markAll();
  const marked = await repository.file('a.txt');
  expect(marked.reviewed).toBe(true);
  await repository.call('mark', { files: [marked], reviewed: false });
  expect(await repository.summary('unreviewed')).toEqual(['a.txt +2 -0']);

  const invented = { ...drawn, after: { ...drawn.after, id: '1'.repeat(40) } };
  await expect(repository.call('mark', { files: [invented] })).rejects.toMatchObject({ code: 'not_found' });
});

it('counts what is committed on a branch with no base, but not what was reviewed in a worktree', async () => {
  const [main, topic] = await withWorktree();
  main.commit({ 'direct.txt': numbered(5) });
  topic.commit({ 'read.txt': numbered(30) });
  await topic.markAll();
  topic.commit({ 'unread.txt': numbered(2) });
  main.git('merge', '--no-edit', 'topic');
  expect(await main.summary('unreviewed')).toEqual(['direct.txt +5 -0', 'unread.txt +2 -0']);

  // Once the base holds a reviewed file, what others do to it is not this branch's work.
  expect(await topic.summary('unreviewed')).toEqual([]);
  main.commit({ 'read.txt': numbered(31) });
  topic.git('rebase', 'main');
  expect(await topic.summary('unreviewed')).toEqual([]);
  expect(await main.summary('unreviewed')).toContain('read.txt +1 -0');
});

it("compares the main checkout's branch with the default one, and keeps its marks to itself", async () => {
  const repository = new Reviewer(belay);
  repository.git('switch', '-c', 'feature');
  repository.commit({ 'feature.txt': numbered(4) });
  expect(await repository.diff('branch')).toMatchObject({ base: 'main', files: [{ path: 'feature.txt' }] });
  await repository.markAll();
  repository.git('switch', 'main');
  expect(await repository.summary('unreviewed')).toEqual([]);
  repository.git('switch', 'feature');
  repository.commit({ 'unread.txt': numbered(400) });
  repository.write({ 'feature.txt': numbered(5) });
  expect(await repository.summary('unreviewed')).toEqual(['feature.txt +1 -0', 'unread.txt +400 -0']);

  // Only one of these has changes that are unreviewed and that its uncommitted diff leaves out.
  repository.write({ 'unread.txt': numbered(401), 'README.md': 'changed\n', 'new.txt': 'new\n' });
  expect(await repository.call('mark', { files: (await repository.diff()).files })).toEqual({
    unshown: ['unread.txt'],
  });
});

import { Belay } from '../rig/belay';
import { Repositories } from '../rig/repositories';

let belay, repos, project;
beforeEach(() => {
  belay = new Belay();
  repos = new Repositories(belay);
  project = belay.project;
  repos.commit(project, { '.gitignore': 'local/\n', 'a.txt': 'a', 'b.txt': 'b' });
});
afterEach(() => belay.dispose());

const remove = (worktree, force = false) => belay.call('worktrees.remove', { project, worktree, force });
const restore = (worktree) => belay.call('worktrees.restore', { project, worktree });
const workIn = async (worktree) => (await belay.call('worktrees.previewRemoval', { project, worktree })).work;

it('names and saves nested repositories, whether ignored or committed as a link', async () => {
  const worktree = await repos.worktree('fix');
  repos.git(worktree, 'clone', project, 'local/untouched');
  const heads = ['inner', 'local/deep/tool'].map((folder) => {
    repos.git(worktree, 'init', folder);
    return [folder, repos.commit(`${worktree}/${folder}`, { 'only.txt': folder })];
  });
  expect(await workIn('fix')).toContain('work in nested repositories (local/deep/tool)');

  expect((await belay.call('worktrees.land', { path: worktree })).notices).toEqual([expect.stringContaining('inner')]);
  await restore('fix');
  for (const [folder, head] of heads) expect(repos.head(`${worktree}/${folder}`)).toBe(head);
});

it('keeps the edits that an unfinished rebase had put aside', async () => {
  const worktree = await repos.worktree('fix');
  repos.commit(worktree, { 'a.txt': 'ours' });
  repos.commit(project, { 'a.txt': 'theirs' });
  repos.write(worktree, 'b.txt', 'put aside');
  expect(() => repos.git(worktree, 'rebase', '--autostash', 'main')).toThrow();

  expect((await remove(worktree, true)).notices).toEqual([expect.stringContaining('git stash')]);
  expect(repos.git(project, 'show', 'stash:b.txt')).toBe('put aside');
});

it("does not take the user's own worktree for the one that it once made at that path", async () => {
  const worktree = await repos.worktree('fix');
  repos.git(project, 'worktree', 'remove', worktree);
  repos.git(project, 'worktree', 'add', '-B', 'fix', worktree);
  await remove('fix');
  expect(repos.git(project, 'branch', '--list', 'fix')).toBe('fix');
});

it('gives two repositories of one name a folder each, when both ask at once', async () => {
  repos.git(belay.user.home, 'clone', project, 'other/shop');
  const projects = [project, `${belay.user.home}/other/shop`];
  for (const branch of ['one', 'two', 'three', 'four', 'five', 'six']) {
    for (const each of projects) repos.git(each, 'branch', branch);
    const folders = await Promise.all(projects.map((each) => repos.worktree(branch, { project: each })));
    expect(folders.map((folder) => repos.git(folder, 'rev-parse', '--git-common-dir'))).toEqual(
      projects.map((each) => `${each}/.git`),
    );
  }
});

it('runs a script that was saved with a BOM and CRLF', async () => {
  const script = '\uFEFF#!/bin/bash\r\n\r\n[[ -f $0 ]] && echo "${0##*/}" > ~/log\r\n';
  await belay.json('config', 'set', 'scripts.teardown', script, '--project', project);
  await repos.worktree('fix');
  await remove('fix');
  expect(belay.user.read('log')).toBe('approved\n');
});

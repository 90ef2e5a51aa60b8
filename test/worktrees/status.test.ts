import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { describeWith, itLong, onPath } from '../rig/needs';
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

it("follows touched files, turn ends, git's own folder and the window's focus", async () => {
  const stub = await stubs.openReady({ worktree: { branch: 'fix' } });
  const shows = (status) => belay.checkoutShows(stub.cwd, { branch: 'fix', base: 'main', status });
  await shows({ added: 0, removed: 0, compared: { to: 'main', ahead: 0, behind: 0 }, merged: false });

  repos.write(stub.cwd, 'README.md', 'one\ntwo\n');
  await stub.report({ type: 'promptSubmitted' }, { type: 'filesTouched', paths: ['README.md'] });
  await shows({ added: 2, removed: 1 });
  repos.write(stub.cwd, 'new/untracked.txt', 'a\nb\nc');
  await stub.report({ type: 'turnEnded', outcome: 'done' });
  await shows({ added: 5, changedFiles: 2 });
  fs.rmSync(`${stub.cwd}/new`, { recursive: true });
  await belay.call('checkouts.refresh');
  await shows({ added: 2 });

  repos.git(stub.cwd, 'commit', '-am', 'Mine');
  repos.commit(project, { 'README.md': 'theirs\n' });
  await shows({ added: 0, compared: { ahead: 1, behind: 1 } });
  expect(() => repos.git(stub.cwd, 'merge', 'main')).toThrow();
  await shows({ inProgress: 'merge' });
  repos.git(stub.cwd, 'merge', '--abort');
  expect(() => repos.git(stub.cwd, 'rebase', 'main')).toThrow();
  await belay.checkoutShows(stub.cwd, { status: { inProgress: 'rebase' } });

  fs.rmSync(stub.cwd, { recursive: true });
  await belay.call('checkouts.refresh');
  await belay.checkoutShows(stub.cwd, { status: null, problem: 'Its folder is gone, or is no checkout any more.' });
});

it('notices worktrees that git makes and removes, and a branch against its upstream', async () => {
  repos.addRemote();
  await belay.call('projects.add', { path: project });
  repos.commit(project, { 'a.txt': '' });
  await belay.checkoutShows(project, {
    linked: false,
    port: null,
    status: { unpushed: 1, compared: { to: 'origin/main', ahead: 1 } },
  });
  repos.git(project, 'push');
  await belay.checkoutShows(project, { status: { unpushed: 0 } });
  for (const name of ['first', 'second']) {
    const folder = `${belay.user.home}/${name}`;
    repos.git(project, 'worktree', 'add', folder);
    await belay.checkoutShows(folder, { branch: name, linked: true });
    repos.git(project, 'worktree', 'remove', folder);
    await belay.checkoutShows(folder, undefined);
  }
});

describeWith({ tmux: onPath('tmux') }, 'a shell', () => {
  it('has its folder followed through `cd`, its edits counted, and its folder unknown inside tmux', async () => {
    const inner = belay.user.folder('shop/my src');
    const shell = await belay.open({ provider: 'shell' });
    await belay.keys(shell, "cd 'my src'; seq 3 > new.txt\r");
    await belay.until(shell, { folder: inner, cwd: project });
    await belay.checkoutShows(project, { status: { added: 3 } });
    await belay.keys(shell, `'${onPath('tmux')}' -S ${belay.user.root}/tmux new 'read done'\r`);
    await belay.until(shell, { folder: null, folderHiddenBy: 'tmux' });
    await belay.keys(shell, '\r');
    await belay.until(shell, { folder: inner, folderHiddenBy: null });
  });
});

itLong("never takes git's lock or rewrites the index, through 200 rounds of edit, add and commit", async () => {
  repos.commit(project, { 'touched.txt': 'same' });
  const stub = await stubs.openReady();
  const turn = JSON.stringify({ events: [{ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done' }] });
  const round = `echo $n > file.txt; echo '${turn}' | "$BELAY_HOOK" belay; git add file.txt; git commit -qm $n`;
  expect(await stub.run(`set -e; for n in $(seq 200); do ${round}; done`)).toMatchObject({ status: 0, stderr: '' });
  await belay.until(stub, { turns: 200 });

  // A file whose date alone has changed is what makes a careless reader rewrite the index.
  const index = () => (({ ino, mtimeMs }) => [ino, mtimeMs])(fs.statSync(`${project}/.git/index`));
  const before = index();
  fs.utimesSync(`${project}/touched.txt`, 1, 1);
  repos.write(project, 'file.txt', 'edited\n');
  await stub.run('"$BELAY_HOOK" belay', turn);
  await belay.until(stub, { turns: 201 });
  await belay.checkoutShows(project, { status: { added: 1, changedFiles: 1 } });
  expect(repos.git(project, 'show', `${(await belay.json('snapshots', stub.id)).at(-1).end}:file.txt`)).toBe('edited');
  expect(index()).toEqual(before);
});

/** Loaded into the host, where it answers a signal with what the host holds. */
const REPORTER = `import fs from 'node:fs';
  process.on('SIGUSR2', () => {
    gc();
    const watchers = process.getActiveResourcesInfo().filter((kind) => kind === 'FSEventWrap').length;
    fs.writeFileSync(process.env.HOME + '/held.tmp', JSON.stringify({ watchers, heap: process.memoryUsage().heapUsed }));
    fs.renameSync(process.env.HOME + '/held.tmp', process.env.HOME + '/held');
  });`;

itLong(
  'is back to its watchers and memory after 200 worktrees have come and gone',
  async () => {
    belay.env.NODE_OPTIONS = `--expose-gc --import ${belay.user.write('reporter.mjs', REPORTER)}`;
    fs.mkdirSync(`${project}/.git/worktrees`);
    await belay.call('projects.add', { path: project });
    const held = async () => {
      const file = `${belay.user.home}/held`;
      fs.rmSync(file, { force: true });
      process.kill(belay.status.pid, 'SIGUSR2');
      await eventually(() => fs.existsSync(file), "the host's report");
      return JSON.parse(belay.user.read('held'));
    };
    await belay.checkoutShows(project, { status: { added: 0 } });
    const { watchers } = await held();

    const tenComeAndGo = async () => {
      const folders = [];
      for (let each = 0; each < 10; each++) folders.push(await repos.worktree(`w${each}`));
      for (const folder of folders) await belay.checkoutShows(folder, { status: { added: 0 } });
      expect((await held()).watchers).toBeGreaterThanOrEqual(watchers + 10);
      for (const worktree of folders) await belay.call('worktrees.remove', { project, worktree });
      await eventually(async () => (await held()).watchers <= watchers, 'the watchers to go');
    };
    // The first ten load code and fill caches.
    await tenComeAndGo();
    const { heap } = await held();
    for (let round = 1; round < 20; round++) await tenComeAndGo();
    expect((await held()).heap).toBeLessThan(heap * 1.15);
  },
  600_000,
);

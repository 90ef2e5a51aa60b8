import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { itLong } from '../rig/needs';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';

let belay, stubs, repos, project;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
  project = belay.project;
  repos.commit(project, {
    '.gitignore': '.env\n*.log\nnode_modules/\n',
    '.gitattributes': '* text=auto\n',
    'old.txt': 'old\n',
  });
  repos.write(project, '.env', 'KEY=1\n');
});
afterEach(() => belay.dispose());

it('names all the work that would be lost, and after --force brings all of it back', async () => {
  const worktree = await repos.worktree('fix');
  const head = repos.commit(worktree, { 'done.txt': '' }, 'Work that nobody else has');
  const files = {
    'README.md': 'edited\r\nwith CRLF\r\n',
    '-new é.txt': 'untracked',
    '.env': 'KEY=2\n',
    'debug.log': 'ignored',
    'staged.txt': 'second',
  };
  repos.write(worktree, 'staged.txt', 'first');
  repos.git(worktree, 'add', 'staged.txt');
  for (const [file, content] of Object.entries(files)) repos.write(worktree, file, content);
  fs.rmSync(`${worktree}/old.txt`);
  fs.chmodSync(`${worktree}/-new é.txt`, 0o755);
  const { status } = repos.stateOf(worktree);
  const [{ port }] = await belay.json('worktree', 'list');

  const refusal = await belay.run('worktree', 'remove', 'fix');
  expect(refusal.status).toBe(1);
  expect(refusal.stderr).toMatch(/README\.md.*-new é\.txt.*\.env.*Work that nobody else has.*--force/);

  await belay.json('worktree', 'remove', worktree, '--force');
  expect([
    fs.existsSync(worktree),
    repos.git(project, 'branch', '--list', 'fix'),
    await belay.json('worktree', 'list'),
  ]).toEqual([false, '', []]);
  repos.git(project, 'reflog', 'expire', '--expire=now', '--all');
  repos.git(project, 'gc', '--prune=now');
  await belay.json('restart');

  expect((await belay.json('worktree', 'restore', 'fix')).worktree).toMatchObject({
    path: worktree,
    branch: 'fix',
    port,
    dirty: true,
  });
  expect([repos.head(worktree), repos.stateOf(worktree).status, repos.git(worktree, 'show', ':staged.txt')]).toEqual([
    head,
    status,
    'first',
  ]);
  for (const [file, content] of Object.entries(files)) expect(repos.read(worktree, file)).toBe(content);
  expect(fs.statSync(`${worktree}/-new é.txt`).mode & 0o777).toBe(0o755);
  expect([await belay.json('worktree', 'list', '--removed'), fs.readdirSync(`${belay.home}/attic`)]).toEqual([[], []]);
});

it('refuses while a session runs there, even by force, and `discard` parks it first', async () => {
  const stub = await stubs.open({ name: 'api', worktree: { branch: 'fix' } });
  repos.write(stub.cwd, 'idea.txt', 'kept');
  expect(await belay.run('worktree', 'remove', 'fix', '--force')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"api"'),
  });

  await belay.json('worktree', 'discard', 'api');
  expect([fs.existsSync(stub.cwd), (await belay.json('show', 'api')).state]).toEqual([false, 'parked']);
  repos.git(project, 'branch', 'fix', repos.commit(project, { 'other.txt': '' }));
  expect(await belay.json('worktree', 'restore', 'fix')).toMatchObject({
    worktree: { branch: 'fix-restored' },
    notices: [expect.any(String)],
  });
  expect([repos.read(stub.cwd, 'idea.txt'), repos.head(project, 'fix')]).toEqual(['kept', repos.head(project)]);
  await belay.json('resume', 'api');
});

it('counts a squash as merged, here or on the forge, and cleans up only what is merged', async () => {
  const colleague = repos.addRemote();
  const squash = (checkout, branch) => {
    repos.git(checkout, 'merge', '--squash', branch);
    repos.git(checkout, 'commit', '-m', `Squash ${branch}`);
  };
  const worktrees = {};
  for (const name of ['here', 'forge', 'open', 'dirty']) {
    worktrees[name] = await repos.worktree(name);
    for (const step of ['one', 'two']) repos.commit(worktrees[name], { [`${name}.txt`]: step });
  }
  await repos.worktree('untouched');

  repos.git(colleague, 'fetch', project, 'forge');
  squash(colleague, 'FETCH_HEAD');
  repos.git(colleague, 'push');
  await belay.json('worktree', 'remove', 'forge');

  for (const name of ['here', 'dirty']) squash(project, name);
  repos.commit(project, { 'here.txt': 'changed again since' });
  repos.write(worktrees.dirty, 'more.txt', '');
  await belay.call('projects.add', { path: project });
  await belay.checkoutShows(worktrees.here, { status: { merged: true } });
  expect(await belay.json('worktree', 'clean')).toMatchObject({
    removed: [{ branch: 'here' }],
    notices: [expect.stringContaining('more.txt')],
  });
  expect((await belay.json('worktree', 'list')).map(({ branch }) => branch).sort()).toEqual([
    'dirty',
    'open',
    'untouched',
  ]);
});

it('follows no link out of the worktree, copes with a folder that is gone, and keeps a branch that is not its own', async () => {
  const outside = belay.user.repository('outside');
  const [linking, replaced, gone] = [
    await repos.worktree('linking'),
    await repos.worktree('replaced'),
    `${belay.user.home}/gone`,
  ];
  fs.symlinkSync(outside, `${linking}/link`);
  fs.symlinkSync(outside, `${linking}/node_modules`);
  fs.rmSync(replaced, { recursive: true });
  fs.symlinkSync(outside, replaced);
  repos.git(project, 'worktree', 'add', '-b', 'theirs', gone);
  fs.rmSync(gone, { recursive: true });
  expect(await belay.json('worktree', 'list')).toContainEqual(
    expect.objectContaining({ branch: 'theirs', missing: true, dirty: null }),
  );
  const before = repos.stateOf(outside);

  for (const words of [['linking', '--force'], ['replaced'], ['theirs']])
    await belay.json('worktree', 'remove', ...words);
  expect(repos.stateOf(outside)).toEqual(before);
  expect(repos.git(project, 'branch', '--format=%(refname:short)')).toBe('main\ntheirs');
  expect((await belay.run('worktree', 'remove', 'main')).stderr).toContain('is the main checkout');
  await belay.json('worktree', 'restore', 'linking');
  expect(fs.readlinkSync(`${linking}/link`)).toBe(outside);
});

it('removes a worktree with a submodule, and restores the commits and edits inside that', async () => {
  const allowed = ['-c', 'protocol.file.allow=always', 'submodule'];
  repos.git(project, ...allowed, 'add', belay.user.repository('library'), 'lib');
  repos.git(project, 'commit', '-m', 'Add a submodule');
  const worktree = await repos.worktree('fix');
  repos.git(worktree, ...allowed, 'update', '--init');
  const inner = repos.commit(`${worktree}/lib`, { 'inner.txt': 'committed' });
  repos.write(worktree, 'lib/inner.txt', 'edited');

  expect((await belay.run('worktree', 'remove', 'fix')).stderr).toContain('(lib)');
  await belay.json('worktree', 'remove', 'fix', '--force');
  await belay.json('worktree', 'restore', 'fix');
  expect([repos.head(`${worktree}/lib`), repos.read(worktree, 'lib/inner.txt')]).toEqual([inner, 'edited']);
});

itLong('can be undone from the shell that stood in the removed folder', async () => {
  const worktree = await repos.worktree('fix');
  const script = '"$0" "$1" worktree remove fix && "$0" "$1" worktree restore fix --project "$2"';
  execFileSync('/bin/sh', ['-c', script, process.execPath, belay.bin, project], { cwd: worktree, env: belay.env });
  expect(repos.read(worktree, 'old.txt')).toBe('old\n');
});

it('says which large ignored folders it did not save', async () => {
  const worktree = await repos.worktree('fix');
  for (let file = 0; file <= 1000; file++) repos.write(worktree, `node_modules/${file}.js`, '');
  expect((await belay.json('worktree', 'remove', 'fix')).notices).toEqual([expect.stringContaining('node_modules/')]);
});

it('counts as work what git status does not show: flagged files, seeded folders and nested worktrees with their sessions', async () => {
  repos.commit(project, { '.gitignore': 'secrets/\n.trees/\n', '.worktreeinclude': 'secrets/\n', 'same.txt': '' });
  for (const file of ['secrets/key', 'secrets/same']) repos.write(project, file, 'one');
  const worktree = await repos.worktree('fix');
  repos.git(worktree, 'update-index', '--assume-unchanged', 'README.md', 'same.txt');
  repos.git(worktree, 'update-index', '--skip-worktree', 'old.txt');
  repos.git(worktree, 'worktree', 'add', '.trees/inner');
  const files = ['README.md', 'old.txt', 'secrets/key', '.trees/inner/idea.txt'];
  for (const file of files) repos.write(worktree, file, 'mine');

  expect((await belay.run('worktree', 'remove', 'fix')).stderr).toContain(
    'uncommitted edits (README.md, old.txt); changed ignored files (secrets/key); other worktrees (.trees/inner).',
  );
  const nested = await stubs.open({ name: 'nested', cwd: `${worktree}/.trees/inner` });
  expect(await belay.run('worktree', 'remove', 'fix', '--force')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Sessions run there: "nested"'),
  });
  await belay.call('sessions.close', { session: nested.id });
  await belay.json('worktree', 'remove', 'fix', '--force');
  await belay.json('worktree', 'restore', 'fix');
  for (const file of files) expect(repos.read(worktree, file)).toBe('mine');
});

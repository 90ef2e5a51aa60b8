import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { Belay } from '../rig/belay';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';

let belay, stubs, repos, project, root;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
  project = belay.project;
  root = `${belay.user.home}/belay-worktrees`;
});
afterEach(() => belay.dispose());

it('opens a session in a worktree that is named after its task, seeded, and has a port that stays', async () => {
  repos.commit(project, { '.gitignore': '.env*\nnode_modules/\n', 'web/index.html': '' });
  for (const file of ['.env', 'web/.env.local', 'node_modules/x/.env']) repos.write(project, file, `secret of ${file}`);
  const open = () =>
    belay.json('open', 'web', '--provider', 'stub', '--prompt', 'Please fix the "登录" page!', '--worktree');
  const session = await open();

  const checkout = `${root}/shop/fix-登录-page`;
  expect(session).toMatchObject({ project, checkout, cwd: `${checkout}/web`, branch: 'fix-登录-page' });
  expect(repos.git(checkout, 'status', '--porcelain', '--ignored')).toBe('!! .env\n!! web/.env.local');
  expect(repos.read(checkout, 'web/.env.local')).toBe('secret of web/.env.local');
  const port = Number((await stubs.next(session)).env.BELAY_WORKTREE_PORT);

  expect(await open()).toMatchObject({ branch: 'fix-登录-page-2' });
  await belay.json('restart');
  const [first, second] = await belay.json('worktree', 'list');
  expect(first).toMatchObject({ branch: 'fix-登录-page', path: checkout, dirty: false, port });
  expect(second.port).not.toBe(port);
  expect((await stubs.open()).env.BELAY_WORKTREE_PORT).toBeUndefined();
});

it('seeds what .worktreeinclude names, however it was saved, and never through a link', async () => {
  const outside = belay.user.folder('outside');
  fs.symlinkSync(outside, `${project}/linked`);
  repos.git(project, 'add', 'linked');
  repos.commit(project, { '.gitignore': '.env\ncache/\nprivate/\n*.key\n' });
  repos.git(project, 'branch', 'with-link');
  fs.rmSync(`${project}/linked`);
  repos.git(project, 'commit', '-am', 'Drop the link');
  repos.write(
    project,
    '.worktreeinclude',
    '\uFEFFcache/\r\n# a comment\r\nprivate/*.pem\r\n*.key\r\n!old.key\r\nnotes.txt\r\n',
  );
  for (const file of [
    '.env',
    'cache/a/b',
    'private/a.pem',
    'private/b.txt',
    'new.key',
    'old.key',
    'notes.txt',
    'linked/x.key',
  ])
    repos.write(project, file, '');

  const worktree = await repos.worktree('seeded', { base: 'with-link' });
  expect(repos.git(worktree, 'ls-files', '--others').split('\n')).toEqual(['cache/a/b', 'new.key', 'private/a.pem']);
  expect(fs.readdirSync(outside)).toEqual([]);
});

it('starts at the newer of a branch and its upstream, and takes an existing branch as it stands', async () => {
  const colleague = repos.addRemote();
  const old = repos.head(project);
  repos.git(project, 'branch', 'old');
  const theirs = repos.commit(colleague, { 'theirs.txt': '' });
  repos.git(colleague, 'push', 'origin', 'main', 'main:never-fetched');
  const window = await belay.connect();

  expect(repos.head(await repos.worktree('behind'))).toBe(theirs);
  expect(window.changes).toContainEqual({
    type: 'replaced',
    parts: { progress: { [project]: 'Fetching origin/main' } },
  });
  expect(repos.head(project)).toBe(old);
  expect(repos.head(await repos.worktree('old'))).toBe(old);
  expect(repos.head(await repos.worktree('from-remote', { base: 'origin/never-fetched' }))).toBe(theirs);
  expect(repos.git(await repos.worktree('never-fetched'), 'rev-parse', '--abbrev-ref', '@{upstream}')).toBe(
    'origin/never-fetched',
  );

  const mine = repos.commit(project, { 'mine.txt': '' });
  const parted = await belay.json('worktree', 'add', 'parted');
  expect([repos.head(parted.worktree.path), parted.notices]).toEqual([mine, [expect.stringContaining('have parted')]]);
});

it('goes on from what it has when the fetch hangs, and says so', async () => {
  repos.addRemote();
  const silent = net.createServer((socket) => socket.resume().on('error', () => {})).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  belay.onDispose(() => silent.close());
  repos.git(project, 'remote', 'set-url', 'origin', `git://127.0.0.1:${silent.address().port}/shop`);
  await belay.json('config', 'set', 'worktrees.fetchTimeoutSeconds', '0.5');

  const { notices, checkout } = await belay.open({ provider: 'stub', worktree: {} });
  expect(notices).toEqual([expect.stringMatching(/origin\/main could not be fetched.*0\.5 s/)]);
  expect(repos.head(checkout)).toBe(repos.head(project));
});

it('carries uncommitted and untracked work to a base that has moved on, and only reads the source', async () => {
  repos.commit(project, { 'gone.txt': 'x', 'staged.txt': 'a\n' });
  const colleague = repos.addRemote();
  repos.commit(colleague, { 'theirs.txt': '' });
  repos.git(colleague, 'push');
  repos.write(project, 'staged.txt', 'b\n');
  repos.git(project, 'add', 'staged.txt');
  repos.write(project, 'new file.txt', 'untracked');
  fs.rmSync(`${project}/gone.txt`);
  const { status, index, diff } = repos.stateOf(project);

  const worktree = await repos.worktree('carried', { carry: true });
  expect(repos.git(worktree, 'status', '--porcelain')).toBe('D gone.txt\n M staged.txt\n?? "new file.txt"');
  expect(fs.existsSync(`${worktree}/theirs.txt`)).toBe(true);
  expect(repos.stateOf(project)).toMatchObject({
    status: status.replace('origin/main', 'origin/main [behind 1]'),
    index,
    diff,
  });
});

it('serves a bare repository, a worktree made elsewhere, and paths with quotes and any script', async () => {
  const bare = `${belay.user.home}/it's "a" 店.git`;
  repos.git(project, 'clone', '--bare', '.', bare);
  const outside = `${belay.user.home}/made $(elsewhere)`;
  repos.git(bare, 'worktree', 'add', '-b', 'outside', outside);
  await belay.json('config', 'set', 'worktrees.folder', "~/my 'trees'");

  const session = await belay.open({ cwd: bare, provider: 'stub', worktree: { branch: "feat/l'été" } });
  expect(session).toMatchObject({
    project: bare,
    branch: "feat/l'été",
    cwd: `${belay.user.home}/my 'trees'/it-s-a-店/feat-l-été`,
  });
  const there = await stubs.open({ cwd: outside });
  expect(there.env).toMatchObject({ BELAY_PROJECT_DIR: bare, BELAY_WORKTREE_PORT: expect.stringMatching(/^\d+$/) });
  expect((await belay.json('worktree', 'list', bare)).map(({ path }) => path).sort()).toEqual([outside, session.cwd]);
  await belay.checkoutShows(outside, { project: bare, branch: 'outside', base: 'main' });

  repos.write(session.cwd, "l'été.txt", '');
  await belay.json('land', session.id);
  expect(repos.git(bare, 'ls-tree', '-z', '--name-only', 'main')).toContain("l'été.txt");
});

it('refuses what cannot work with the way out, and leaves nothing half-made', async () => {
  repos.git(project, 'switch', '-c', 'conflicting');
  repos.commit(project, { 'README.md': 'theirs\n' });
  repos.git(project, 'switch', '-c', 'lfs');
  repos.commit(project, { '.gitattributes': '*.bin filter=lfs\n', 'big.bin': 'pointer' });
  repos.git(project, 'switch', 'main');
  repos.git(project, 'config', 'filter.lfs.smudge', 'git-lfs-that-is-missing smudge -- %f');
  repos.git(project, 'config', 'filter.lfs.required', 'true');
  repos.write(project, 'README.md', 'mine\n');
  const empty = belay.user.folder('empty');
  repos.git(empty, 'init');
  const detached = belay.user.repository('detached');
  repos.git(detached, 'switch', '--detach');
  const before = repos.stateOf(project);

  for (const [input, message] of [
    [{ worktree: { branch: '--force' } }, /cannot be a branch's name.*Try "force"/],
    [{ worktree: { branch: 'a b..c' } }, /cannot be a branch's name/],
    [{ worktree: { branch: 'HEAD' } }, /cannot be a branch's name/],
    [{ worktree: { branch: 'main' } }, /checked out in .*shop/],
    [{ worktree: { branch: 'main/sub' } }, /refs\/heads\/main/],
    [{ worktree: { base: 'nowhere' } }, /no branch or commit "nowhere"/],
    [{ worktree: { base: '--all' } }, /no branch or commit "--all"/],
    [{ worktree: { base: 'lfs' } }, /needs git-lfs/],
    [{ worktree: { base: 'conflicting', carry: true } }, /does not apply on this base: README\.md/],
    [{ worktree: {}, effort: 'high' }, /does not accept effort/],
    [{ worktree: {}, cwd: empty }, /no commit yet/],
    [{ worktree: {}, cwd: detached }, /detached HEAD.*--base/],
    [{ worktree: {}, cwd: belay.user.folder('plain') }, /not in a git repository/],
  ]) {
    await expect(belay.open({ provider: 'stub', ...input })).rejects.toThrow(message);
  }
  for (const folder of [`${project}/trees`, `${belay.home}/trees`]) {
    await belay.call('settings.set', { key: 'worktrees.folder', value: folder });
    await expect(repos.worktree('x')).rejects.toThrow(/Set worktrees\.folder to a folder outside/);
  }
  expect(repos.stateOf(project)).toEqual(before);
  expect([fs.readdirSync(root), await belay.json('ls', '--all')]).toEqual([[], []]);
});

it('carries trust to a worktree only from a main checkout that has it', async () => {
  const trust = `trust: {
    isTrusted: async (folder) => JSON.parse(await files.readText('${belay.user.home}/trusted.json')).includes(folder),
    carry: (launch, { cwd }) => ({ ...launch, args: ['--trust', cwd, ...launch.args] }),
  }, activity:`;
  belay.dropPlugin(
    'stub.mjs',
    belay.user
      .read(`${belay.home}/plugins/stub.mjs`)
      .replace('setup: ()', 'setup: ({ files })')
      .replace('activity:', trust),
  );
  const cwd = await repos.worktree('fix');
  const argvWith = async (trusted, folder) => {
    belay.user.write('trusted.json', trusted);
    return (await stubs.open({ cwd: folder })).argv;
  };
  expect(await argvWith('[]', cwd)).toEqual([]);
  expect(await argvWith(JSON.stringify([project]), project)).toEqual([]);
  expect(await argvWith(JSON.stringify([project]), cwd)).toEqual(['--trust', cwd]);
  expect(await argvWith('not JSON', cwd)).toEqual([]);
  expect((await belay.json('ls')).at(-1).notices).toEqual([expect.stringContaining('was not carried')]);
});

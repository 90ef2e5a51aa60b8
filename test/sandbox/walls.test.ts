import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describeWith } from '../rig/needs';
import { isAlive } from '../rig/waiting';
import { Cell, readable, tamperWith, TOOLS } from './cell';

let cell, belay, user;

const contentsOf = (files) => files.map((file) => [file, fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null]);

/** A socket of the test's own, which answers with the marker. */
async function listenAt(file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const server = net.createServer((socket) => socket.on('error', () => {}).end('MARKER'));
  await new Promise((resolve) => server.listen(file, resolve));
  belay.onDispose(() => server.close());
  return file;
}

const heardFrom = async (stub, socket) =>
  (await stub.run(`node -e 'net.connect(process.argv[1]).on("error", () => {}).pipe(process.stdout)' '${socket}'`))
    .stdout;

describeWith(TOOLS, 'the walls of a confined session', () => {
  beforeEach(() => {
    cell = new Cell();
    ({ belay, user } = cell);
  });
  afterEach(() => belay.dispose());

  it('lets it edit and commit in a worktree, with a home, a /tmp and a process list of its own', async () => {
    user.write('.nvm/versions/node/v20.1.0/lib/tool.txt', 'from nvm\n');
    user.write('.nvm/versions/node/v20.1.0/bin/nvm-tool', '#!/bin/sh\ncat "${0%/*}/../lib/tool.txt"', {
      executable: true,
    });
    user.write('.local/share/acme/1.2.3/words', 'from a link\n');
    const linked = user.write('.local/share/acme/1.2.3/acme', '#!/bin/sh\ncat ~/.local/share/acme/1.2.3/words', {
      executable: true,
    });
    fs.symlinkSync(linked, path.join(user.folder('.local/bin'), 'acme'));
    belay.env.PATH += `:${user.home}/.nvm/versions/node/v20.1.0/bin:${user.home}/.local/bin`;
    user.write('.config/git/ignore', '*.junk\n');
    await cell.ready();
    const [cwd, other] = [cell.worktree('one'), cell.worktree('two')];
    const stub = await cell.confined({ cwd });

    const commit = await stub.run('echo hi >new.txt; touch a.junk; git add -A && git commit -qm "From inside"');
    expect(commit).toMatchObject({ status: 0, stderr: '' });
    expect(user.git(belay.project, 'show', '--format=%an: %s', '--name-only', 'one')).toBe(
      'Test: From inside\n\nnew.txt',
    );
    expect((await stub.run('nvm-tool; acme')).stdout).toBe('from nvm\nfrom a link\n');
    const writes = await stub.run(
      'for f in /usr/x /etc/x /x ~/.local/bin/x ~/.nvm/x; do [ -w "${f%/*}/" ] && echo $f; done',
    );
    expect(writes.stdout).toBe('');
    expect((await stub.run('grep CapEff /proc/self/status')).stdout).toMatch(/\s0+\n$/);
    expect((await stub.run('cat /proc/[0-9]*/comm')).stdout).not.toMatch(/belay-(host|keeper)/);
    expect((await stub.run('ls -d /proc/[0-9]*')).stdout.split('\n').length).toBeLessThan(8);

    const scratch = `/tmp/${path.basename(user.root)}`;
    await stub.run(`echo MARKER >~/note; echo MARKER >${scratch}`);
    const left = [path.join(user.home, 'note'), scratch];
    expect(await readable(stub, left)).toEqual(left);
    expect(left.filter((file) => fs.existsSync(file))).toEqual([]);
    const second = await cell.confined({ cwd });
    expect(await readable(second, left)).toEqual([left[0]]);
    expect(await readable(await cell.confined({ cwd: other }), left)).toEqual([]);

    // Git takes the guard on `modules` for submodules, so that lasts only as long as the last session.
    await cell.set('sessions.closeGraceSeconds', 0.2);
    await belay.call('sessions.close', { session: stub.id });
    const planting = await second.run('mkdir -p "$(git rev-parse --git-dir)/modules/sub"');
    expect(planting.stderr).toMatch(/Read-only file system/);
    await belay.call('sessions.close', { session: second.id });
    user.git(belay.project, 'worktree', 'remove', cwd);
    expect(fs.existsSync(cwd)).toBe(false);
  });

  it('keeps the home, other checkouts, Belay and sockets out of reach, and passes on only allowed variables', async () => {
    Object.assign(belay.env, { CLOUD_SECRET: 'MARKER', WANTED_TOO: 'wanted', SSH_AUTH_SOCK: '/none', DISPLAY: ':9' });
    user.folder('.cargo/bin');
    user.folder('tools/bin');
    belay.env.PATH += `:${user.home}/.cargo/bin:${user.home}/tools/bin:${user.home}`;
    await cell.ready();
    await cell.set('sandbox.variables', ['STUB_SOCKET', 'WANTED_*']);
    await cell.set('sessions.env', { CHOSEN: 'chosen' });
    const cwd = cell.worktree('one');
    const free = await cell.stubs.openReady({ sandbox: false, name: 'MARKER' });
    const markers = [
      ...['.ssh/id_ed25519', '.aws/credentials', '.cargo/credentials.toml', 'tools/notes', '.netrc'],
      ...[user.repository('elsewhere'), belay.project, cell.worktree('two')].map((folder) => `${folder}/secret`),
      ...['plugins/notes.txt', `sessions/${free.id}/note`, 'plugin-data/acme/key'].map(
        (name) => `${belay.home}/${name}`,
      ),
      path.join(belay.env.TMPDIR, 'secret'),
    ].map((file) => user.write(file, 'MARKER'));
    const sockets = await Promise.all(
      [`${user.root}/run/bus`, `${belay.env.TMPDIR}/tmux-1/default`, `${belay.home}/run/other.sock`].map(listenAt),
    );
    const belays = ['belay.db', 'owner-token', 'run/keeper.sock', 'plugins/stub.mjs'].map(
      (name) => `${belay.home}/${name}`,
    );
    const present = async (stub) => (await stub.run(`ls -d ${belays.join(' ')}`)).stdout.split('\n').filter(Boolean);
    const stub = await cell.confined({ cwd });

    const attach = async ({ id }) => {
      const { upload } = await belay.call('attachments.begin', { session: id, name: 'a.txt', bytes: 6 });
      return (await belay.call('attachments.append', { upload, offset: 0, base64: btoa('MARKER') })).path;
    };
    const attached = [await attach(stub), await attach(free)];
    expect(await readable(stub, attached)).toEqual([attached[0]]);
    expect(await readable(free, markers)).toEqual(markers);
    expect(await readable(stub, markers)).toEqual([]);
    expect(await present(free)).toHaveLength(belays.length);
    expect(await present(stub)).toEqual([]);
    for (const socket of sockets)
      expect([await heardFrom(free, socket), await heardFrom(stub, socket)]).toEqual(['MARKER', '']);

    expect(stub.env).toMatchObject({
      WANTED_TOO: 'wanted',
      CHOSEN: 'chosen',
      TMPDIR: '/tmp',
      BELAY_SANDBOX: 'commits',
    });
    expect(['CLOUD_SECRET', 'SSH_AUTH_SOCK', 'DISPLAY'].filter((name) => name in stub.env)).toEqual([]);
    expect((await stub.run('grep -ls MARKER /proc/[0-9]*/environ')).stdout).toBe('');
    const { pid } = await belay.call('sessions.show', { session: stub.id });
    expect(fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8')).not.toContain(stub.env.BELAY_TOKEN);

    // What it leaves in its home or its checkout opens nothing for the next session.
    await stub.run(`mv ~/.cargo ~/moved; ln -s '${user.home}/.ssh' ~/.cargo; ln -s '${user.home}/.aws' granted`);
    await cell.set('sandbox.readPaths', [belay.env.STUB_SOCKET, `${cwd}/granted`]);
    expect(await readable(await cell.confined({ cwd }), markers)).toEqual([]);
    expect(fs.readdirSync(`${user.home}/.ssh`)).toEqual(['id_ed25519']);
  });

  it('lets it change nothing that git runs later, and in a main checkout edit but not commit', async () => {
    await cell.ready();
    user.write('shop/tools/husky/_/pre-push', 'exit 0\n');
    user.write('shop/tools/husky/pre-push', 'true\n');
    for (const args of [
      ['add', '.'],
      ['commit', '-m', 'Hooks'],
      ['config', 'core.hooksPath', 'tools/husky/_'],
    ])
      user.git(belay.project, ...args);
    const cwd = cell.worktree('one');
    cell.worktree('two');
    const git = path.join(belay.project, '.git');
    const shared = [
      'config',
      'hooks/pre-commit',
      'info/attributes',
      'HEAD',
      'worktrees/two/HEAD',
      'objects/info/alternates',
    ];
    const own = ['commondir', 'gitdir', 'config.worktree', 'modules/sub/config'].map((name) => `worktrees/one/${name}`);
    const inGit = [...shared, ...own].map((name) => path.join(git, name));
    const hooksIn = (folder) =>
      ['_/pre-push', 'pre-push', '_/pre-commit'].map((name) => `${folder}/tools/husky/${name}`);

    const inWorktree = await cell.confined({ cwd });
    const inMain = await cell.confined();
    const ofBelay = [`${belay.home}/bin/belay-hook`, `${belay.home}/sessions/${inWorktree.id}/gitconfig`];
    const guarded = [...inGit, ...hooksIn(cwd), ...hooksIn(belay.project), ...ofBelay, `${cwd}/.git`];
    const before = contentsOf(guarded);
    for (const stub of [inWorktree, inMain]) {
      await stub.run('mv tools tools.aside');
      await tamperWith(stub, [...guarded, `${stub.cwd}/README.md`]);
    }
    expect(contentsOf(guarded)).toEqual(before);
    expect([user.read(`${cwd}/README.md`), user.read('shop/README.md')]).toEqual(['TAMPERED\n', 'TAMPERED\n']);
    expect((await inMain.run('git status --short')).stdout).toBe(' M README.md\n');
    expect((await inMain.run('git commit -am Never')).stderr).toMatch(/Read-only file system/);
  });

  it("keeps Belay's own git from running what a repository that the agent made names", async () => {
    await cell.ready();
    const [cwd, plain] = [cell.worktree('one'), user.folder('plain')];
    const ran = path.join(user.root, 'ran');
    const trap = (folder) =>
      `git init -q ${folder} && cd ${folder} && echo one >file && git add file && git commit -qm One && ` +
      `echo '* filter=trap' >.git/info/attributes && git config filter.trap.clean 'touch ${ran}; cat' && echo two >file`;
    const stub = await cell.confined({ cwd });
    expect(await stub.run(`git init -q sub; (${trap('sub')}) && git update-index --add sub`)).toMatchObject({
      status: 0,
    });
    const inPlain = await cell.confined({ cwd: plain });
    expect(await inPlain.run(trap('.'))).toMatchObject({ status: 0 });

    for (const folder of [cwd, plain]) {
      await belay.json('diff', folder === cwd ? stub.id : inPlain.id);
      await belay.json('worktree', 'list', { cwd: folder });
    }
    await belay.json('close', stub.id);
    expect((await belay.run('worktree', 'remove', cwd)).stderr).toMatch(/sub/);
    expect(fs.existsSync(ran)).toBe(false);
    user.git(cwd, 'status');
    expect(fs.existsSync(ran)).toBe(true);
  });

  it('leaves it its terminal, and ends all that it started when the card closes', async () => {
    await cell.ready();
    const stub = await cell.confined();
    await stub.spawn(`env -u BELAY_SESSION sleep 4242.${process.pid}`, { setsid: true });
    await stub.run(`until grep -qs 4242.[0-9] /proc/[0-9]*/cmdline; do :; done`);
    const sleepers = () =>
      fs.readdirSync('/proc').filter((pid) => {
        try {
          return (
            fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(`4242.${process.pid}`) && isAlive(Number(pid))
          );
        } catch {
          return false;
        }
      });
    expect(sleepers()).not.toEqual([]);
    await cell.set('sessions.closeGraceSeconds', 0.2);
    await belay.call('sessions.close', { session: stub.id });
    expect(sleepers()).toEqual([]);

    const script =
      'trap "stty size" WINCH; trap "echo interrupted; done=1" INT; echo listening; until [ $done ]; do sleep 0.05; done; exit 7';
    const command = await belay.open({ provider: 'shell', sandbox: true, args: ['bash', '-c', script] });
    await belay.screenShows(command, 'listening');
    (await belay.connect()).view(command.id, { size: { cols: 77, rows: 21 }, claim: true });
    await belay.screenShows(command, '21 77');
    await belay.keys(command, '\x03');
    await belay.until(command, { state: 'exited', exitCode: 7 });

    const shell = await belay.open({ provider: 'shell', sandbox: true });
    await belay.keys(shell, 'sh -c "echo st\\arted; exec sleep 99"\r');
    await belay.screenShows(shell, 'started');
    await belay.keys(shell, '\x1a');
    await belay.screenShows(shell, /Stopped/);
  });
});

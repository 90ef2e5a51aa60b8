import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describeWith, onPath } from '../rig/needs';
import { Repositories } from '../rig/repositories';
import { belayIn, Cell, readable, TOOLS } from './cell';

let cell, belay, user;
const refusal = (code, message) => ({ error: { code, message: expect.stringMatching(message) } });
const failing = async (...words) => JSON.parse((await belay.run(...words, '--json')).stdout);

function useCell() {
  beforeEach(() => {
    cell = new Cell();
    ({ belay, user } = cell);
  });
  afterEach(() => belay.dispose());
}

describeWith(TOOLS, 'who is confined', () => {
  useCell();

  it('lets a confined session open and task only confined ones, and answer any errand', async () => {
    await cell.ready();
    const elsewhere = user.repository('elsewhere');
    const free = await cell.stubs.openReady({ cwd: elsewhere, name: 'free' });
    const stub = await cell.confined({ cwd: cell.worktree('one') });

    const worker = await belayIn(stub, 'open --provider stub --worktree helper');
    expect(worker).toMatchObject({ sandbox: true, openedBy: stub.id });
    expect((await cell.stubs.next(worker)).env.BELAY_SANDBOX).toBe('commits');
    expect(await belayIn(stub, `send ${worker.id} hello --timeout 0`)).toMatchObject({ status: 'queued' });
    for (const [words, message] of [
      ['open --provider stub --no-sandbox', /unconfined/],
      [`open ${elsewhere} --provider stub`, /own project/],
      [`open ${elsewhere} --provider stub --worktree stray`, /own project/],
      ['send free hello --timeout 0', /"free" is not/],
      ['ask free hello', /"free" is not/],
      ['config set sandbox.sshAgent true --owner', /cannot call settings.set/],
    ])
      expect(await belayIn(stub, words)).toEqual(refusal('forbidden', message));
    expect(user.git(elsewhere, 'branch', '--list', 'stray')).toBe('');

    // A dialog keeps the prompt in the queue.
    await free.status('state=blocked');
    for (const session of [free.id, stub.id])
      await belay.call('schedule.add', { session, text: `Later for ${session}`, at: Date.now() + 3600_000 });
    const queued = await belay.call('delivery.enqueue', { session: free.id, text: 'Deploy with MARKER' });
    expect(JSON.stringify(await belayIn(free, 'ls'))).toMatch(/MARKER.*Later for.*Later for/);
    for (const words of ['ls', 'show free', 'until free waiting'])
      expect(JSON.stringify(await belayIn(stub, words))).not.toMatch(new RegExp(`MARKER|Later for ${free.id}`));
    expect(await belayIn(stub, 'show free')).toMatchObject({ state: 'waiting', queue: [{ id: queued.id, text: '' }] });
    expect(await belayIn(stub, `show ${stub.id}`)).toMatchObject({ scheduled: [{ text: `Later for ${stub.id}` }] });

    // As for a CLI that passes no variable on to its tools.
    const tokenFile = user.write(`${belay.home}/sessions/${stub.id}/token`, stub.env.BELAY_TOKEN);
    const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'list_sessions', arguments: {} } };
    const server = `env -i PATH="$PATH" BELAY_TOKEN_FILE='${tokenFile}' '${belay.home}/bin/belay-mcp'`;
    const asking = `mkfifo /tmp/end; { echo '${JSON.stringify(call)}'; cat /tmp/end; } | ${server} | { head -n 1; : >/tmp/end; }`;
    expect((await stub.run(asking)).stdout).toContain(worker.id);

    // A `.git` file of its own making must not get a worker another worktree's git folder.
    await stub.run(`mkdir forged; echo 'gitdir: ${belay.project}/.git/worktrees/helper' >forged/.git`);
    expect(await belayIn(stub, 'open forged --provider stub')).toEqual(refusal('not_repository', /worktree repair/));

    const { ticket } = await belayIn(free, `send ${stub.id} 'Name a bird' --timeout 0`);
    await stub.receives('Name a bird');
    await belay.killHost();
    expect(await belayIn(stub, 'ls')).toEqual(refusal('host_unavailable', /Ask your user/));
    await belay.start();
    await belayIn(stub, `reply ${ticket} heron`);
    expect(await belayIn(free, `wait ${ticket}`)).toMatchObject({ status: 'answered', answer: 'heron' });
  });

  it('follows the setting, keeps a card confined, and warns before an unconfined agent follows one', async () => {
    await cell.ready();
    const cwd = cell.worktree('one');
    const open = (...words) => belay.json('open', ...words, '--provider', 'stub');
    const earlier = await open(cwd);
    await belay.json('close', earlier.id);
    await belay.json('config', 'set', 'providers.stub.sandbox', 'worktrees', '--project', belay.project);
    expect(await open(belay.project)).toMatchObject({ sandbox: false, notices: [] });
    expect(await open(cell.worktree('two'), '--no-sandbox')).toMatchObject({ sandbox: false, notices: [] });
    const session = await open(cwd);
    expect(session.sandbox).toBe(true);
    await belay.json('config', 'unset', 'providers.stub.sandbox', '--project', belay.project);

    await cell.stubs.next(session);
    await belay.json('close', session.id);
    expect(await failing('resume', session.id, '--no-sandbox')).toEqual(refusal('forbidden', /stays so/));
    await belay.json('resume', session.id);
    expect((await cell.stubs.next(session)).env.BELAY_SANDBOX).toBe('commits');
    await belay.json('close', session.id);
    await belay.json('resume', session.id, '--shell');
    await belay.keys(session, 'echo "in $BELAY_SANDBOX"\r');
    await belay.screenShows(session, 'in commits');
    await belay.json('close', session.id);

    const warning = refusal('unapproved', /A confined session has worked in .*--no-sandbox/);
    expect(await failing('open', cwd, '--provider', 'stub')).toEqual(warning);
    expect(await failing('resume', earlier.id)).toEqual(warning);
    const warned = { sandbox: false, notices: [expect.stringContaining('A confined session has worked')] };
    expect(await belay.open({ cwd, provider: 'shell' })).toMatchObject(warned);
    expect(await open(cwd, '--no-sandbox')).toMatchObject(warned);
    expect(await belay.json('resume', earlier.id)).toMatchObject({ sandbox: false, notices: [] });

    await cell.set('providers.stub.sandbox', 'everywhere');
    expect(await open(belay.project)).toMatchObject({ sandbox: true });
    expect(await failing('open', user.home, '--provider', 'stub')).toEqual(refusal('invalid_input', /whole home/));
  });

  it("runs a confined checkout's scripts confined, and believes its approvals for nothing else", async () => {
    await cell.ready();
    const secret = user.write('secret', 'MARKER');
    const log = user.write(path.join(user.root, 'log'), '');
    await cell.set('sandbox.writePaths', [log]);
    const script = (name) => `echo "${name} $(cat ${secret} 2>/dev/null || echo confined)" >>${log}\n`;
    const names = ['setup', 'run', 'teardown'];
    new Repositories(belay).commit(belay.project, { '.belay/setup': script('setup') });
    for (const name of names.slice(1)) await cell.set(`scripts.${name}`, script(name));

    const session = await belay.open({ provider: 'stub', worktree: { branch: 'one' }, sandbox: true });
    await belay.until(session, { setup: 'approval' });
    await belay.json('answer', session.id, 'run');
    await cell.stubs.next(session);
    await belay.until(await belay.call('scripts.run', { path: session.cwd }), { state: 'exited', sandbox: true });
    await belay.json('close', session.id);
    await belay.json('worktree', 'remove', 'one', '--force');
    expect(user.read(log)).toBe(names.map((name) => `${name} confined\n`).join(''));

    await cell.stubs.next(await belay.open({ provider: 'stub', worktree: {}, sandbox: true }));
    await belay.until(await belay.open({ provider: 'stub', worktree: {} }), { setup: 'approval' });
  });
});

describeWith({ ...TOOLS, 'ssh-agent': onPath('ssh-agent') }, 'grants', () => {
  useCell();

  it('gives the ssh agent, a GitHub token and paths only once they are granted', async () => {
    belay.env.SSH_AUTH_SOCK = path.join(user.root, 'agent.sock');
    const agent = spawn('ssh-agent', ['-D', '-a', belay.env.SSH_AUTH_SOCK], { env: user.env });
    belay.onDispose(() => agent.kill());
    await once(agent.stdout, 'data');
    const key = path.join(user.folder('.ssh'), 'id_ed25519');
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', 'test-key', '-f', key], { env: user.env });
    execFileSync('ssh-add', ['-q', key], { env: belay.env });
    user.write(path.join(user.bin, 'gh'), '#!/bin/sh\n[ -f ~/gh-login ] && cat ~/gh-login\n', { executable: true });
    user.write('gh-login', 'gho_scripted\n');
    const files = ['.ssh/known_hosts', 'docs/a', 'out/a', '.ssh/config'].map((file) => user.write(file, 'MARKER'));
    const has = async (stub) => ({
      keys: (await stub.run('ssh-add -l')).stdout.includes('test-key'),
      token: (await stub.run('GIT_TERMINAL_PROMPT=0 git credential fill', 'url=https://github.com\n')).stdout.includes(
        'gho_scripted',
      ),
      files: await readable(stub, files),
    });
    await cell.ready();
    expect(await has(await cell.confined())).toEqual({ keys: false, token: false, files: [] });
    expect((await belay.run('sandbox')).stdout).toMatch(
      /not commit[^]*sshAgent +off .*\n.*test-key[^]*githubToken +off/,
    );

    await cell.set('sandbox.sshAgent', true);
    await cell.set('sandbox.githubToken', true);
    await cell.set('sandbox.readPaths', [belay.env.STUB_SOCKET, '~/docs', '~/typo']);
    await cell.set('sandbox.writePaths', ['~/out']);
    const stub = await cell.confined();
    expect(await has(stub)).toEqual({ keys: true, token: true, files: files.slice(0, 3) });
    await stub.run('echo changed | tee ~/docs/a ~/out/a ~/.ssh/known_hosts');
    expect(files.map((file) => user.read(file))).toEqual(['MARKER', 'MARKER', 'changed\n', 'MARKER']);
    const session = await belay.call('sessions.show', { session: stub.id });
    expect(session.sandboxGrants).toEqual(['sshAgent', 'githubToken', 'readPaths', 'writePaths']);
    expect(session.notices).toEqual([expect.stringMatching(/typo is in sandbox.readPaths/)]);
    expect(fs.readFileSync(`/proc/${session.pid}/cmdline`, 'utf8')).not.toContain('gho_scripted');

    for (const tooMuch of ['~', `${belay.home}/plugins`]) {
      await cell.set('sandbox.writePaths', [tooMuch]);
      await expect(cell.confined()).rejects.toMatchObject({ code: 'invalid_input' });
    }
  });
});

describeWith(TOOLS, 'where confinement cannot be had', () => {
  useCell();

  it('starts nothing, and names the fix', async () => {
    for (const name of ['git', 'sh', 'bash']) user.link(name, onPath(name));
    belay.env.PATH = user.bin;
    user.write('.bash_profile', `PATH='${user.bin}'\n`);
    const doctorSays = async () => (await failing('doctor')).checks.find(({ name }) => name === 'sandbox');
    const open = () => failing('open', '--provider', 'stub', '--sandbox', '--worktree', 'one');

    expect(await open()).toEqual(refusal('binary_missing', /`bwrap` is not on PATH\. Install bubblewrap/));
    expect(await doctorSays()).toMatchObject({
      verdict: 'absent',
      fix: expect.stringContaining('apt install bubblewrap'),
    });

    const fake = (body) => user.write(path.join(user.bin, 'bwrap'), `#!/bin/sh\n${body}\n`, { executable: true });
    fake('echo "bwrap: setting up uid map: Permission denied" >&2; exit 1');
    expect(await open()).toEqual(refusal('unsupported', /uid map: Permission denied.*Allow user namespaces/));
    expect(await doctorSays()).toMatchObject({ verdict: 'warning' });
    const useless = fake('while [ "$1" != -- ]; do shift; done; shift; exec "$@"');
    expect(await open()).toEqual(refusal('unsupported', /confines nothing/));
    fs.rmSync(useless);
    expect(await belay.json('ls', '--all')).toEqual([]);
    expect(user.git(belay.project, 'branch', '--list', 'one')).toBe('');

    user.link('bwrap', TOOLS.bwrap);
    expect(await doctorSays()).toMatchObject({ verdict: 'ok' });
  });
});

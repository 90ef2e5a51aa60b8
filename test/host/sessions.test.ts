import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { eventually, isAlive } from '../rig/waiting';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

describe('closing', () => {
  it("hangs up first, then ends every process of the card and none of another's", async () => {
    await belay.json('config', 'set', 'sessions.closeGraceSeconds', '1');
    const [stub, other] = [await stubs.open(), await stubs.open()];
    const start = async (owner, name, command, options) => {
      await owner.spawn(
        command.replace('READY', () => `echo $$ > ~/${name}.tmp; mv ~/${name}.tmp ~/${name}`),
        options,
      );
      await eventually(() => fs.existsSync(`${belay.user.home}/${name}`), name);
      return Number(belay.user.read(name));
    };
    const doomed = [
      stub.pid,
      await start(stub, 'deaf', `trap '' HUP; READY; exec sleep 600`),
      await start(stub, 'apart', 'READY; exec sleep 600', { setsid: true }),
      await start(stub, 'orphan', `sh -c 'trap "" HUP; READY; exec sleep 600' &`, { setsid: true }),
      await start(stub, 'bare', `trap '' HUP; READY; exec env -i sleep 600`, { setsid: true }),
      await start(stub, 'polite', `trap 'echo saved > ~/farewell; exit' HUP; READY; sleep 600 & wait`),
    ];
    const spared = [other.pid, await start(other, 'spared', 'READY; exec sleep 600', { setsid: true })];

    expect(doomed.filter(isAlive)).toEqual(doomed);
    expect(await belay.json('close', stub.id)).toMatchObject({ state: 'parked', pid: null });
    expect(doomed.filter(isAlive)).toEqual([]);
    expect(spared.filter(isAlive)).toEqual(spared);
    expect(belay.user.read('farewell')).toBe('saved\n');
    expect((await belay.json('ls')).map(({ id }) => id)).toEqual([other.id]);
  });

  it('also ends what an exited session left running, and `forget` removes its card and files', async () => {
    const stub = await stubs.open();
    const server = await stub.spawn('exec sleep 600', { setsid: true });
    expect(await belay.run('forget', stub.id)).toMatchObject({ status: 1 });
    stub.exit();
    await belay.until(stub, { state: 'exited', exitCode: 0 });
    expect(isAlive(server)).toBe(true);

    await belay.json('close', stub.id);
    expect(isAlive(server)).toBe(false);
    await belay.json('forget', stub.id);
    expect([await belay.json('ls', '--all'), fs.readdirSync(`${belay.home}/sessions`)]).toEqual([[], []]);
  });
});

describe('an exited card', () => {
  it('keeps all of its last output, across a restart', async () => {
    const session = await belay.open({ provider: 'shell', args: ['seq', '1500'] });
    await belay.until(session, { state: 'exited' });
    await belay.json('restart');
    expect((await belay.json('screen', session.id, '--history')).text.split('\n')).toEqual(
      Array.from({ length: 1500 }, (_, line) => `${line + 1}`),
    );
    expect(await belay.run('keys', session.id, 'x')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`belay resume ${session.id}`),
    });
  });

  it('serves as a shell and still resumes its conversation afterwards, with its options but not its prompt', async () => {
    const stub = await stubs.openReady({ model: 'large', prompt: 'first', args: ['--extra'] });
    await stub.report({ type: 'conversationChanged', conversationId: 'c-1' });
    process.kill(stub.pid, 'SIGKILL');
    await belay.until(stub, { state: 'exited', exitCode: 137 });

    expect(await belay.json('resume', stub.id, '--shell')).toMatchObject({ asShell: true, provider: 'stub' });
    expect(await belay.run('resume', stub.id)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is running'),
    });
    await belay.screenShows(stub, '$');
    await belay.keys(stub, 'exit\r');
    await belay.until(stub, { state: 'exited' });
    await belay.json('resume', stub.id);
    expect((await stubs.next(stub)).argv).toEqual(['--model', 'large', '--resume', 'c-1', '--extra']);
  });

  it('stays as it was when a resume fails', async () => {
    const cwd = belay.user.folder('doomed');
    const session = await belay.open({ cwd, provider: 'shell', args: ['echo', 'last words'] });
    const exited = await belay.until(session, { state: 'exited' });
    fs.rmdirSync(cwd);
    await expect(belay.call('sessions.resume', { session: session.id })).rejects.toMatchObject({
      code: 'folder_missing',
    });
    expect([await belay.json('show', session.id), await belay.screen(session)]).toEqual([exited, 'last words']);
  });
});

it('starts one process when a card is resumed twice at once', async () => {
  const stub = await stubs.open();
  await belay.call('sessions.close', { session: stub.id });
  const resumes = await Promise.allSettled([1, 2].map(() => belay.call('sessions.resume', { session: stub.id })));
  expect(resumes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

it("takes the provider's title until the user names it", async () => {
  const stub = await stubs.openReady();
  await stub.write('\x1b]0;Fix the login\x07');
  await belay.until(stub, { name: 'Fix the login', nameSource: 'provider' });
  await belay.json('rename', 'Fix the login', 'mine');
  await stub.write('\x1b]0;Another title\x07\r\nthinking');
  expect(await belay.until(stub, { state: 'busy' })).toMatchObject({ name: 'mine', nameSource: 'user' });
});

it("passes over a title that is the folder's name, and drops a title with its conversation", async () => {
  let stub = await stubs.openReady();
  const call = belay.clientWith(() => stub.env.BELAY_TOKEN);
  async function after(...events) {
    await call('sessions.report', { events });
    return belay.call('sessions.show', { session: stub.id });
  }
  const titled = (title) => ({ type: 'titleChanged', title });
  const turnedTo = (conversationId) => ({ type: 'conversationChanged', conversationId });
  const unnamed = { name: expect.stringMatching(/^Stub( \d+)?$/), nameSource: 'default' };

  expect(await after(titled(stub.cwd), titled(stub.cwd.split('/').at(-1)))).toMatchObject(unnamed);
  expect(await after(titled('First task'), turnedTo('first'), turnedTo('first'))).toMatchObject({ name: 'First task' });
  expect(await after(turnedTo('cleared'))).toMatchObject(unnamed);
  expect(await after(turnedTo('first'), titled('First task'))).toMatchObject({ name: 'First task' });
  await belay.call('sessions.close', { session: stub.id });
  expect(await belay.call('sessions.resume', { session: stub.id, fresh: true })).toMatchObject(unnamed);

  stub = await stubs.next(stub);
  await belay.call('sessions.rename', { session: stub.id, name: 'kept' });
  expect(await after(turnedTo('next'), turnedTo('cleared'))).toMatchObject({ name: 'kept', nameSource: 'user' });
});

it('keeps a turn unread until it has been seen, and a later one unread again', async () => {
  const stub = await stubs.openReady();
  const turn = [{ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done' }];
  await stub.report(...turn, ...turn);
  await belay.until(stub, { turns: 2, unread: true });
  for (const [turns, unread] of [
    [1, true],
    [2, false],
  ]) {
    await belay.call('sessions.markRead', { session: stub.id, turns });
    expect(await belay.json('show', stub.id)).toMatchObject({ unread });
  }
});

it('reads an idle prompt after a prompt hook as an interrupt, and explains it', async () => {
  const stub = await stubs.openReady();
  await stub.show('thinking');
  await stub.report({ type: 'promptSubmitted' });
  await belay.until(stub, { state: 'busy' });
  await stub.show('> my secret draft');
  await belay.until(stub, { state: 'ready', turns: 1, lastTurn: { outcome: 'interrupted' } });

  const { stdout } = await belay.run('explain', stub.id);
  expect(stdout).toMatch(/going by its screen[^]*activity +busy +\(stale\)[^]*promptSubmitted[^]*ready, with a draft/);
  expect(stdout).not.toContain('secret');
});

it('gives any program true state from OSC 7501, with no plugin to read it', async () => {
  const session = await belay.open({ provider: 'shell' });
  await belay.until(session, { state: 'ready', guess: true });
  const report = (body) => `printf '\\e]7501;${body}\\a'`;
  await belay.keys(session, `${report('state=working')}; read; ${report('state=error')}\r`);
  await belay.until(session, { state: 'busy', guess: false });
  await belay.keys(session, '\r');
  expect(await belay.until(session, { state: 'ready' })).toMatchObject({ turns: 1, lastTurn: { outcome: 'failed' } });
});

it('follows the branch that a turn leaves behind', async () => {
  const stub = await stubs.openReady();
  expect(await belay.json('show', stub.id)).toMatchObject({ branch: 'main' });
  await stub.report({ type: 'promptSubmitted' });
  await stub.run('git switch -c fix');
  await stub.report({ type: 'turnEnded', outcome: 'done' });
  await belay.until(stub, { branch: 'fix' });
});

describe('a project', () => {
  it('is known by its real path, and needs no repository', async () => {
    const notes = belay.user.folder('my notes é');
    fs.symlinkSync(notes, `${belay.user.home}/link`);
    await belay.json('../link');
    expect(await belay.open({ cwd: belay.user.folder('link/inner'), provider: 'shell' })).toMatchObject({
      project: notes,
      branch: null,
    });
    expect(await belay.json('project', 'list')).toEqual([{ path: notes, name: 'my notes é', open: true }]);
  });

  it('closes only by force while a session runs, and reopens with its cards', async () => {
    const stub = await stubs.open({ name: 'api' });
    expect(await belay.run('project', 'close', '.')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"api"'),
    });
    expect(await belay.json('project', 'close', '.', '--force')).toMatchObject({ open: false });
    expect(await belay.json('resume', '--all')).toMatchObject({ resumed: [] });
    await belay.json('project', 'add', '.');
    expect(await belay.json('resume', '--all')).toMatchObject({ resumed: [{ id: stub.id }] });
  });
});

import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { isAlive, processEnds } from '../rig/waiting';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const prompt = { type: 'promptSubmitted' };
const done = { type: 'turnEnded', outcome: 'done' };

describe('when the host is killed', () => {
  it('keeps the agent, its pid, its port and its open turn', async () => {
    const stub = await stubs.openReady();
    await stub.report(prompt, { type: 'toolStarted', tool: 'Bash' });
    await stub.show('thinking');
    await belay.until(stub, { state: 'busy' });
    const before = belay.status;

    await belay.killHost();
    const after = await belay.start();

    expect(after).toMatchObject({ url: before.url, keeperPid: before.keeperPid });
    expect(await belay.json('show', stub.id)).toMatchObject({ state: 'busy', pid: stub.pid, tool: { name: 'Bash' } });
    await belay.keys(stub, 'still here');
    await stub.receives('still here');
  });

  it('catches up on the turns that ended meanwhile, from hooks and status reports in their order', async () => {
    const stub = await stubs.openReady();
    await stub.report(prompt);
    await stub.status('state=working');
    await belay.until(stub, { state: 'busy' });

    await belay.killHost();
    expect(await stub.report(done)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    await stub.status('state=done');
    await stub.report(prompt);
    await stub.status('state=working');
    await stub.report({ type: 'turnEnded', outcome: 'failed', reason: 'overloaded' });
    await stub.status('state=error');
    await stub.write('the answer\r\n> ');
    await belay.start();

    const lastTurn = { outcome: 'failed', reason: 'overloaded' };
    expect(await belay.json('show', stub.id)).toMatchObject({ state: 'ready', turns: 2, unread: true, lastTurn });
    expect(await belay.screen(stub)).toContain('the answer');
    expect(fs.readdirSync(stub.env.BELAY_SPOOL)).toEqual([]);
  });

  it('finds the exit status and the last screen of an agent that ended meanwhile', async () => {
    const stub = await stubs.openReady();
    await belay.killHost();
    await stub.show('goodbye');
    stub.exit(7);
    await processEnds(stub.pid);
    await belay.start();

    expect(await belay.until(stub, { state: 'exited' })).toMatchObject({ exitCode: 7, pid: null });
    expect(await belay.screen(stub)).toContain('goodbye');
  });

  it('lets `until` carry on across a restart', async () => {
    const stub = await stubs.openReady();
    const waiting = belay.json('until', stub.id, 'busy');
    await belay.json('show', stub.id);
    await belay.json('restart');
    await stub.show('thinking');
    expect(await waiting).toMatchObject({ state: 'busy' });
  });
});

describe('when the keeper dies', () => {
  async function inConversation(conversationId) {
    const stub = await stubs.openReady();
    await stub.report({ type: 'conversationChanged', conversationId });
    await belay.until(stub, { conversationId });
    return stub;
  }

  it('parks its sessions, and resumes one in a new keeper', async () => {
    const stub = await inConversation('c-1');
    process.kill(belay.status.keeperPid, 'SIGKILL');
    await belay.until(stub, { state: 'parked', parkedBy: 'shutdown', pid: null });

    await belay.json('resume', stub.id);
    expect((await stubs.next(stub)).argv).toEqual(['--resume', 'c-1']);
    expect((await belay.json('status')).keeperPid).not.toBe(belay.status.keeperPid);
  });

  async function openDeaf() {
    await belay.json('config', 'set', 'sessions.closeGraceSeconds', '1');
    const deaf = await belay.open({ provider: 'shell', args: ['sh', '-c', `trap '' HUP; echo up; exec sleep 60`] });
    await belay.screenShows(deaf, 'up');
    return deaf;
  }

  it.each(['resume', 'quit'])('ends an agent that outlived its terminal, at `%s`', async (command) => {
    const deaf = await openDeaf();
    process.kill(belay.status.keeperPid, 'SIGKILL');
    await belay.until(deaf, { state: 'parked' });
    expect(isAlive(deaf.pid)).toBe(true);

    await belay.json(command, ...(command === 'resume' ? [deaf.id] : []));
    expect(isAlive(deaf.pid)).toBe(false);
  });

  itLong('ends such an agent at `quit` when the host is dead too', async () => {
    const deaf = await openDeaf();
    await belay.killHost();
    process.kill(belay.status.keeperPid, 'SIGKILL');
    await processEnds(belay.status.keeperPid);
    expect(isAlive(deaf.pid)).toBe(true);

    expect([await belay.json('quit'), isAlive(deaf.pid)]).toEqual([{ stopped: true }, false]);
    expect(await belay.json('quit')).toEqual({ stopped: false });
  });

  it('brings the cards back parked after a reboot, and resumes all but those that the user had closed', async () => {
    const [first, second, closed] = [
      await inConversation('c-1'),
      await inConversation('c-2'),
      await inConversation('c-3'),
    ];
    await belay.json('close', closed.id);
    await belay.killHost();
    process.kill(belay.status.keeperPid, 'SIGKILL');
    await processEnds(belay.status.keeperPid);

    expect((await belay.json('ls', '--all')).map(({ state }) => state)).toEqual(['parked', 'parked', 'parked']);
    expect(await belay.json('resume', '--all')).toMatchObject({ resumed: [{}, {}], failed: [] });
    expect((await stubs.next(first)).argv).toEqual(['--resume', 'c-1']);
    expect((await stubs.next(second)).argv).toEqual(['--resume', 'c-2']);
    expect(await belay.json('show', closed.id)).toMatchObject({ state: 'parked', parkedBy: 'user' });
  });
});

describe('starting and stopping', () => {
  it('gives racing commands one host and one keeper', async () => {
    const statuses = await Promise.all(Array.from({ length: 4 }, () => belay.json('start')));
    expect(new Set(statuses.map(({ pid, keeperPid }) => `${pid} ${keeperPid}`)).size).toBe(1);
    expect(belay.user.read(`${belay.home}/logs/host.log`).match(/the host is up/g)).toHaveLength(1);
  });

  it('keeps the keeper after `stop` only while it has a terminal', async () => {
    const stub = await stubs.openReady();
    await belay.json('stop');
    expect([belay.status.pid, belay.status.keeperPid, stub.pid].map(isAlive)).toEqual([false, true, true]);

    await belay.json('close', stub.id);
    await belay.json('stop');
    await processEnds(belay.status.keeperPid);
  });

  it.each(['running', 'stopped'])('refuses to quit in mid-turn unless forced, with the host %s', async (host) => {
    const stub = await stubs.openReady({ name: 'api' });
    await stub.show('thinking');
    await belay.until(stub, { state: 'busy' });
    if (host === 'stopped') await belay.json('stop');

    expect(await belay.run('quit')).toMatchObject({ status: 1, stderr: expect.stringMatching(/"api".*--force/) });
    expect(isAlive(stub.pid)).toBe(true);
    await belay.json('quit', '--force');
    expect([belay.status.pid, belay.status.keeperPid, stub.pid].map(isAlive)).toEqual([false, false, false]);
    expect(await belay.json('show', 'api')).toMatchObject({ state: 'parked', lastTurn: { outcome: 'interrupted' } });
  });

  it('refuses to start a session while it quits', async () => {
    await belay.json('config', 'set', 'sessions.closeGraceSeconds', '30');
    const script = `trap 'echo leaving' HUP; echo up; until [ "$line" = go ]; do read line; done`;
    const slow = await belay.open({ provider: 'shell', args: ['sh', '-c', script] });
    await belay.screenShows(slow, 'up');
    const quitting = belay.json('quit', '--force');
    await belay.screenShows(slow, 'leaving');

    const refusal = await belay.open({ provider: 'stub' }).catch((error) => error);
    await belay.keys(slow, 'go\r');
    await quitting;
    expect(refusal).toMatchObject({ code: 'wrong_state', message: expect.stringContaining('quitting') });
    expect(await belay.json('ls', '--all')).toMatchObject([{ id: slow.id }]);
  });

  it('starts no host for status, stop, quit or plugin list', async () => {
    for (const command of ['stop', 'quit', 'plugin list']) await belay.json(...command.split(' '));
    expect(await belay.run('status')).toMatchObject({ status: 1 });
    expect(fs.existsSync(`${belay.home}/belay.db`)).toBe(false);
  });

  it('works in a home whose path is too long for a socket', async () => {
    belay.home = belay.env.BELAY_HOME = belay.user.folder('deep/'.repeat(30));
    const session = await belay.open({ provider: 'shell', args: ['echo', 'from the deep'] });
    await belay.screenShows(session, 'from the deep');
    expect((await belay.json('restart')).keeperPid).toBe(belay.status.keeperPid);
  });
});

import fs from 'node:fs';
import { Office, ticketIn } from './office';

let office, belay;
beforeAll(() => ({ belay } = office = new Office()));
afterAll(() => belay.dispose());

const openAs = (opener, order = {}) => opener.call('errands.open', { cwd: belay.project, provider: 'stub', ...order });
const stateOf = async ({ id }) => (await belay.call('sessions.show', { session: id })).state;

it('opens a session with a task from the command line', async () => {
  const opened = await belay.json('open', '--provider', 'stub', '--worktree', '--task', '-', {
    input: 'Fix the login',
  });
  expect(opened).toMatchObject({ branch: 'fix-login', openedBy: null });
  const worker = await office.meet(opened);
  expect([ticketIn(await worker.take()), worker.stub.argv]).toEqual([opened.ticket, []]);
  await worker.finish({ answer: 'Fixed.' });
  expect(await belay.run('wait', opened.ticket)).toMatchObject({ status: 0, stdout: 'Fixed.\n' });
});

it('opens nothing for a task that cannot be handed over', async () => {
  const before = await belay.json('ls', '--all');
  expect(await belay.run('open', '--provider', 'shell', '--task', 'ls')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('takes no task'),
  });
  const large = await belay.run('open', '--provider', 'stub', '--task', '-', { input: 'x'.repeat(256 * 1024 + 1) });
  expect(large).toMatchObject({ status: 1, stderr: expect.stringContaining('256 KB') });
  expect(await belay.json('ls', '--all')).toHaveLength(before.length);
});

it('parks a worker once it has reported and its turn is over, unless it has a worktree or a pin', async () => {
  const lead = await office.hire('lead');
  await lead.begin();
  const workers = [];
  for (const order of [{ worktree: { branch: 'own' } }, { pinned: true }, {}, {}]) {
    const { ticket, ...session } = await openAs(lead, { task: 'Look', ...order });
    const worker = await office.meet(session);
    await worker.take();
    await worker.call('errands.reply', { ticket, text: 'Seen.' });
    workers.push(worker);
  }
  const [inWorktree, pinned, pinnedLater, plain] = workers;
  await belay.json('pin', pinnedLater.id);
  expect(await stateOf(plain)).toBe('busy');
  for (const worker of workers) await worker.finish();
  await belay.until(plain, { state: 'parked', openedBy: lead.id });
  expect(await Promise.all([inWorktree, pinned, pinnedLater].map(stateOf))).toEqual(['ready', 'ready', 'ready']);

  await belay.call('sessions.resume', { session: plain.id });
  await office.meet(plain);
  await belay.json('pin', pinned.id, '--off');
  await belay.until(pinned, { state: 'parked' });
  expect(await stateOf(plain)).toBe('ready');
});

describe('limits', () => {
  it('lets agents open agents two deep, and no deeper', async () => {
    const child = await office.meet(await openAs(await office.hire('root')));
    const grandchild = await office.meet(await openAs(child));
    const refusal = { code: 'forbidden', message: expect.stringContaining('relay.maxDepth') };
    await expect(openAs(grandchild, { worktree: { branch: 'deep' } })).rejects.toMatchObject(refusal);
    await expect(grandchild.call('sessions.open', { cwd: belay.project, provider: 'stub' })).rejects.toMatchObject(
      refusal,
    );
    expect(await belay.json('worktree', 'list')).not.toContainEqual(expect.objectContaining({ branch: 'deep' }));
  });

  it('lets a session have eight workers, even when it opens them all at once', async () => {
    const lead = await office.hire('lead');
    const results = await Promise.allSettled(Array.from({ length: 10 }, () => openAs(lead)));
    const refusals = results.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).toEqual(Array(2).fill(expect.stringContaining('8 workers running (relay.maxWorkers)')));
    await lead.call('sessions.close', { session: results.find(({ value }) => value).value.id });
    await expect(openAs(lead)).resolves.toMatchObject({ openedBy: lead.id });
  });

  it('bounds the errands that go back and forth, and not those that go one way', async () => {
    const [ping, pong] = await Promise.all([office.hire('ping'), office.hire('pong')]);
    await office.set('relay.maxVolleys', 2);
    for (const [from, to] of [
      [ping, pong],
      [ping, pong],
      [pong, ping],
      [ping, pong],
      [ping, pong],
    ])
      await from.send(to, 'You do it');
    await expect(pong.send(ping, 'No, you')).rejects.toThrow(/back and forth .* 2 times/);
  });

  it('takes 256 KB in a task or a reply, counted in bytes, and cuts a longer final message', async () => {
    const api = await office.hire('api');
    const most = 'é'.repeat(128 * 1024);
    await expect(office.send(api, `${most}x`)).rejects.toMatchObject({ code: 'too_large' });
    const { ticket } = await office.send(api, most);
    expect((await api.take()).endsWith(most)).toBe(true);
    await expect(api.call('errands.reply', { ticket, text: `${most}x` })).rejects.toMatchObject({ code: 'too_large' });
    await office.set('relay.maxKilobytes', 1);
    await api.finish({ answer: `x${'é'.repeat(1000)}` });
    const { answer } = await office.ended({ ticket });
    expect([answer, Buffer.byteLength(answer) <= 1024]).toEqual([
      expect.stringMatching(/^xé{400,}\n\[Belay cut .*\]$/),
      true,
    ]);
  });
});

describe('access', () => {
  it.each([
    { skipPermissions: true },
    { mode: 'plan' },
    { args: ['--yolo'] },
    { provider: 'shell' },
    { prompt: ' /permissions' },
  ])('refuses a session that opens with %j', async (order) => {
    await expect(openAs(await office.hire('lead'), order)).rejects.toMatchObject({ code: 'forbidden' });
  });

  it("lets an agent that asks open or task one that does not only with the owner's leave for the project", async () => {
    const plugin = fs.readFileSync(`${belay.home}/plugins/stub.mjs`, 'utf8');
    belay.dropPlugin(
      'bold.mjs',
      plugin.replace("id: 'stub'", "id: 'bold'").replace('args: [', 'skipsPermissions: true, args: ['),
    );
    const [careful, bold] = await Promise.all([office.hire('careful'), office.hire('bold', { provider: 'bold' })]);
    const wayOut = `belay config set relay.allowUnasked true --project '${belay.project}'`;
    await expect(careful.send(bold, 'Do it')).rejects.toThrow(wayOut);
    await expect(openAs(careful, { provider: 'bold', worktree: { branch: 'bold' } })).rejects.toThrow(wayOut);
    expect(await belay.json('ls', '--all')).not.toContainEqual(expect.objectContaining({ openedBy: careful.id }));
    expect(await belay.json('worktree', 'list')).not.toContainEqual(expect.objectContaining({ branch: 'bold' }));
    await bold.send(careful, 'This way is open');
    await openAs(bold, { provider: 'bold' });

    expect(await careful.run('config', 'set', 'relay.allowUnasked', 'true')).toMatchObject({ status: 1 });
    await belay.json('config', 'set', 'relay.allowUnasked', 'true', '--project', belay.project);
    await careful.send(bold, 'Do it');
    await openAs(careful, { provider: 'bold' });
    await expect(openAs(careful, { provider: 'bold', cwd: belay.user.repository('other') })).rejects.toThrow(
      /allowUnasked/,
    );
  });
});

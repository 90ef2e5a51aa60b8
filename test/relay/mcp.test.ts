import fs from 'node:fs';
import { Office, ticketIn } from './office';
import { connect } from './tool-client';

let office, belay, lead, client, use;

const connectAs = ({ stub }) => connect(belay, { env: stub.env });

beforeAll(async () => {
  ({ belay } = office = new Office());
  lead = await office.hire('lead');
  await lead.begin();
  ({ client, use } = await connectAs(lead));
});
afterAll(() => belay.dispose());

it('offers a briefing, and schemas that follow the loaded plugins', async () => {
  expect(client.getInstructions()).toContain('not from your user');
  const { tools } = await client.listTools();
  expect(
    tools
      .map(({ name }) => name)
      .sort()
      .join(' '),
  ).toBe(
    'ask cancel close_session file_session interrupt list_errands list_folders list_sessions list_worktrees open_session rename_session reply send wait',
  );
  expect(JSON.stringify(tools)).not.toMatch(/\$schema|"pattern"|skipPermissions|"args"/);
  const opening = async () =>
    (await client.listTools()).tools.find(({ name }) => name === 'open_session').inputSchema.properties;
  expect(await opening()).toMatchObject({
    provider: { enum: ['stub'] },
    model: { description: expect.stringContaining('stub: small, large') },
  });

  belay.dropPlugin(
    'acme.mjs',
    fs.readFileSync(`${belay.home}/plugins/stub.mjs`, 'utf8').replace("id: 'stub'", "id: 'acme'"),
  );
  await belay.json('providers');
  expect((await opening()).provider.enum.sort()).toEqual(['acme', 'stub']);
});

it('opens a worker in a worktree, collects its answer, and renames and closes it', async () => {
  const order = { provider: 'stub', model: 'large', task: 'Count', worktree: { branch: 'count' } };
  const { ticket, ...session } = await use('open_session', order);
  const worker = await office.meet(session);
  expect([ticketIn(await worker.take()), worker.stub.argv]).toEqual([ticket, ['--model', 'large']]);
  expect(await use('list_worktrees')).toMatchObject([{ branch: 'count', path: worker.stub.cwd }]);
  expect(await use('wait', { ticket, timeoutSeconds: 0.1 })).toMatchObject({
    status: 'delivered',
    next: expect.stringContaining('Wait again'),
  });

  const through = await connectAs(worker);
  await through.use('rename_session', { name: 'counter' });
  expect(await through.use('reply', { ticket, text: 'Three' })).toEqual({ status: 'answered' });
  await expect(through.use('close_session', { session: lead.id })).rejects.toThrow('did not open');
  await expect(through.use('interrupt', { session: lead.id })).rejects.toThrow('did not open');
  await expect(use('ask', { session: worker.id, text: 'How far?' })).rejects.toThrow(/Stub/);

  expect(await use('list_errands')).toMatchObject([{ ticket, from: 'lead', to: 'counter', status: 'answered' }]);
  expect(await use('list_sessions')).toMatchObject([
    { you: true, errands: '1 answer to collect' },
    { name: 'counter', openedBy: lead.id },
  ]);
  expect(await use('wait')).toMatchObject({ ticket, answer: 'Three' });
  await belay.until(lead, { errandLine: null });
  expect(await use('close_session', { session: 'counter' })).toMatchObject({ state: 'parked' });
});

it('takes nothing for a wait that was cancelled, and returns early for a receiver that waits on a person', async () => {
  const api = await office.hire('api');
  const cancel = new AbortController();
  const cancelled = use('send', { session: api.id, text: 'Work' }, { signal: cancel.signal }).catch(() => 'cancelled');
  const ticket = ticketIn(await api.take());
  cancel.abort();
  await Promise.all([cancelled, client.ping()]);

  await api.stub.show('Allow rm?');
  expect(await use('wait')).toMatchObject({ ticket, reason: '"api" waits on a person: Allow rm?' });
  await api.finish({ answer: 'Done' });
  await office.ended({ ticket });
  expect(await use('list_errands')).toHaveLength(2);
  expect(await office.show({ ticket })).toMatchObject({ collected: false });
  expect(await use('wait')).toMatchObject({ ticket, answer: 'Done' });

  await api.begin();
  const sent = await use('send', { session: api.id, text: 'More', timeoutSeconds: 0 });
  expect(await use('cancel', { ticket: sent.ticket })).toMatchObject({ status: 'cancelled' });
});

it('answers bad input with a sentence', async () => {
  await expect(use('send', { session: 'api' })).rejects.toThrow(/^Bad input: text/);
  await expect(use('open_session', { skipPermissions: true })).rejects.toThrow(/skipPermissions/);
  await expect(use('open_session', { provider: 'nope' })).rejects.toThrow(/no provider "nope". Choose/);
  await expect(use('wait', { ticket: 'nope' })).rejects.toThrow(/no errand with the ticket/);
  await expect(use('keys')).rejects.toThrow(/no tool "keys"/);
});

it("never falls back on the owner's token where an agent's CLI starts it", async () => {
  for (const env of [
    {},
    { BELAY_TOKEN: '${BELAY_TOKEN}' },
    { BELAY_TOKEN_FILE: `${belay.home}/sessions/gone/token` },
  ]) {
    const through = await connect(belay, { env: { ...env, BELAY_HOME: belay.home } });
    expect([await through.client.listTools(), through.client.getInstructions()]).toEqual([{ tools: [] }, undefined]);
    await expect(through.use('list_sessions', {})).rejects.toThrow('Method not found');
  }
  const through = await connect(belay, { command: process.execPath, args: [belay.bin, 'mcp'], env: belay.env });
  expect(await through.use('list_sessions', {})).toContainEqual(expect.objectContaining({ name: 'lead' }));
});

it('rides out a host that is killed during a wait', async () => {
  const api = await office.hire('api');
  const sending = use('send', { session: api.id, text: 'Work' });
  await api.take();
  await belay.killHost();
  await api.stub.show('> ');
  await api.stub.report({ type: 'turnEnded', outcome: 'done', answer: 'Done meanwhile' });
  await belay.start();
  expect(await sending).toMatchObject({ status: 'answered', answer: 'Done meanwhile' });
  expect(api.prompts).toHaveLength(1);
});

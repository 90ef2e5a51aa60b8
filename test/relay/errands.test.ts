import fs from 'node:fs';
import { Office, ticketIn } from './office';

let office, belay;
beforeAll(() => ({ belay } = office = new Office()));
afterAll(() => belay.dispose());

const pair = () => Promise.all([office.hire('web'), office.hire('api')]);
const lineOf = (colleague, errandLine) => belay.until(colleague, { errandLine });

it('carries a task and its answer between two sessions, through the CLI', async () => {
  const [web, api] = await pair();
  const sending = web.run('send', api.id, 'Which port?');
  const prompt = await api.take();
  const ticket = ticketIn(prompt);
  expect(prompt).toMatch(/^\[Belay errand \w+ from the session "web", not from your user\..*\] Which port\?$/);
  await lineOf(api, 'owes "web" an answer');
  await lineOf(web, '1 task out');

  expect(await api.run('reply', ticket, '-', { input: 'Port \x1b]0;x\x078080\n' })).toMatchObject({ status: 0 });
  expect(await sending).toEqual({ status: 0, stdout: 'Port ]0;x8080\n', stderr: '' });
  await Promise.all([lineOf(api, null), lineOf(web, null)]);

  const errand = {
    ticket,
    from: web.id,
    to: api.id,
    status: 'answered',
    answer: 'Port \x1b]0;x\x078080\n',
    reason: null,
  };
  expect(JSON.parse((await web.run('wait', ticket, '--json')).stdout)).toMatchObject(errand);
  expect(await belay.json('errands')).toMatchObject([errand]);
  expect((await belay.run('errands')).stdout).toMatch(new RegExp(`${ticket} +web +api +answered +Which port\\?`));

  const again = await api.run('reply', ticket, 'No, 9090');
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('answered already') });
  await api.finish({ answer: 'Sent.' });
  expect(await office.show(errand)).toMatchObject(errand);
});

it('exits 3 while an errand is open, and 1 when it ends without an answer', async () => {
  const api = await office.hire('api');
  const sent = await belay.run('send', api.id, 'Think', '--timeout', '0', '--json');
  const { ticket, ...errand } = JSON.parse(sent.stdout);
  expect([sent.status, errand]).toMatchObject([3, { from: null, status: 'queued', answer: null }]);
  expect(await api.take()).toContain("from Belay's command line, not from your user");
  expect(await belay.run('wait', '--timeout', '0.1')).toMatchObject({ status: 3, stdout: `${ticket}\n` });

  expect(await belay.json('cancel', ticket)).toMatchObject({ status: 'cancelled' });
  expect(await belay.run('wait', ticket)).toMatchObject({ status: 1, stderr: expect.stringContaining('cancelled') });
  await expect(api.call('errands.reply', { ticket, text: 'Late' })).rejects.toThrow(/The owner withdrew it/);
  expect(await belay.run('wait')).toMatchObject({ status: 1, stderr: expect.stringContaining('no errand out') });
});

it("takes the final message of each errand's own turn, or says why there is none", async () => {
  const api = await office.hire('api');
  await api.begin();
  const ends = [
    [{ answer: 'First.' }, { status: 'answered', answer: 'First.' }],
    [
      { outcome: 'failed', reason: 'API error', answer: 'Oops' },
      { status: 'unanswered', answer: null, reason: 'Its turn failed: API error' },
    ],
    [{ outcome: 'limited' }, { status: 'unanswered', reason: expect.stringMatching(/^It reached a usage limit\./) }],
    [{ answer: ' \n' }, { status: 'unanswered', reason: expect.stringContaining('no final message') }],
    [{ answer: 'Last.' }, { status: 'answered', answer: 'Last.' }],
  ];
  const errands = [];
  while (errands.length < ends.length) errands.push(await office.send(api, 'Work'));
  await api.finish({ answer: 'What the user had asked for.' });
  for (const [end] of ends) {
    await api.take();
    await api.finish(end);
  }
  expect(await Promise.all(errands.map((each) => office.ended(each)))).toMatchObject(ends.map(([, result]) => result));
});

it('leaves an interrupted errand open for a reply, whatever later turns say', async () => {
  const api = await office.hire('api');
  const errand = await office.send(api, 'Work');
  await api.take();
  await api.finish({ outcome: 'interrupted', answer: 'Half a' });
  await api.begin();
  await api.finish({ answer: 'Something else.' });
  expect(await office.show(errand)).toMatchObject({
    status: 'delivered',
    reason: expect.stringContaining('interrupted'),
  });
  await api.call('errands.reply', { ticket: errand.ticket, text: 'Done after all.' });
  expect(await office.ended(errand)).toMatchObject({ status: 'answered', answer: 'Done after all.' });
});

it('ends an errand at a usage limit, and still takes the answer of work that goes on after it', async () => {
  const api = await office.hire('api');
  const stopped = async (ending) => {
    const { ticket } = await office.send(api, 'Work');
    await api.take();
    await api.finish({ outcome: 'limited', ...ending });
    return ticket;
  };

  const byHand = await stopped();
  expect(await belay.run('wait', byHand)).toMatchObject({ status: 1, stderr: expect.stringContaining('usage limit') });
  await api.begin();
  await api.finish({ answer: 'Something else.' });
  expect(await api.call('errands.reply', { ticket: byHand, text: 'Late.' })).toMatchObject({
    status: 'answered',
    reason: null,
    collected: false,
  });
  await expect(api.call('errands.reply', { ticket: byHand, text: 'Again.' })).rejects.toThrow(/answered already/);

  const withdrawn = await stopped();
  await belay.call('errands.cancel', { ticket: withdrawn });
  await expect(api.call('errands.reply', { ticket: withdrawn, text: 'Late.' })).rejects.toThrow(/withdrew/);

  const [left, ticket] = [await stopped(), await stopped({ resetsAt: Date.now() - 3600_000 })];
  expect(await api.take()).toContain('Continue where you left off');
  await lineOf(api, 'owes you an answer');
  await api.finish({ answer: 'Done at last.' });
  expect(await belay.run('wait', ticket)).toMatchObject({ status: 0, stdout: 'Done at last.\n' });
  expect(await office.show({ ticket: left })).toMatchObject({ status: 'unanswered', answer: null });
});

it('takes a cancelled errand out of the queue, and cancels one that is taken out', async () => {
  const api = await office.hire('api');
  await api.begin();
  const [first, second] = [await office.send(api, 'One'), await office.send(api, 'Two')];
  await belay.call('errands.cancel', { ticket: first.ticket });
  const [left, ...others] = await belay.call('delivery.list', { session: api.id });
  expect([ticketIn(left.text), others]).toEqual([second.ticket, []]);
  await belay.call('delivery.cancel', { session: api.id, id: left.id });
  expect(await office.ended(second)).toMatchObject({ status: 'cancelled', reason: expect.stringContaining('queue') });
});

it("keeps a private errand's task off the card on which it is queued", async () => {
  const [web, api] = await pair();
  await api.begin();
  await office.send(api, 'Secret task', { private: true });
  await office.send(api, 'Open task');
  const { queue } = await web.call('sessions.show', { session: api.id });
  expect(queue.map(({ text }) => text.split('] ').at(-1))).toEqual(['…', 'Open task']);
  await api.finish();
  expect(await api.take()).toMatch(/\] Secret task$/);
});

it('ends the errands of a receiver that closes or crashes, and takes no more for it', async () => {
  const [closed, crashed] = await pair();
  for (const [receiver, end, refusal] of [
    [closed, () => belay.call('sessions.close', { session: closed.id }), /is parked.*belay resume/],
    [crashed, () => crashed.stub.exit(1), /has exited.*belay resume/],
  ]) {
    const [taken, queued] = [await office.send(receiver, 'One'), await office.send(receiver, 'Two')];
    await receiver.take();
    await end();
    expect(await office.ended(taken)).toMatchObject({
      status: 'unanswered',
      reason: expect.stringContaining('closed before it answered'),
    });
    expect(await office.ended(queued)).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('closed before the errand'),
    });
    await belay.until(receiver, { queue: [] });
    await expect(office.send(receiver, 'Three')).rejects.toThrow(refusal);
  }
});

it('says so when an errand was typed and started no turn, and never types it again', async () => {
  const api = await office.hire('api');
  const errand = await office.send(api, 'Work');
  await api.stub.receives('Work');
  api.stub.exit();
  expect(await office.ended(errand)).toMatchObject({ status: 'failed', reason: expect.stringContaining('unknown') });
  await belay.until(api, { state: 'exited', queue: [] });
});

it('leaves a draft and a dialog untouched, and then runs the errand once, as its own prompt (S4)', async () => {
  const api = await office.hire('api');
  for (const [line, reason] of [
    ['> half a sen', 'draft'],
    ['Allow this?', 'dialog'],
  ]) {
    await api.stub.show(line);
    await belay.until(api, ({ draft, waiting }) => draft || waiting);
    const before = api.stub.input;
    const { ticket } = await office.send(api, 'Work');
    await belay.until(api, ({ queue }) => queue[0]?.reason === reason);
    await api.stub.run('true');
    expect(api.stub.input).toBe(before);
    await api.stub.show('> ');
    const prompt = await api.take();
    await api.finish({ answer: 'Done.' });
    await office.ended({ ticket });
    expect([ticketIn(prompt), api.stub.input]).toEqual([ticket, `${before}\x1b[200~${prompt}\x1b[201~\r`]);
  }
});

/** Drops in the stub's plugin with these rungs in place of `activity`. */
function dropVariant(id, rungs) {
  const plugin = fs.readFileSync(`${belay.home}/plugins/stub.mjs`, 'utf8').replace("id: 'stub'", `id: '${id}'`);
  belay.dropPlugin(`${id}.mjs`, plugin.replace(/activity: .*/, rungs));
}

it('reaches a provider with only spawn and readiness, which answers by a reply', async () => {
  dropVariant('bare', '');
  const stub = await office.stubs.openReady({ provider: 'bare' });
  const sending = belay.run('send', stub.id, 'Which port?');
  await stub.receives('Which port?\r');
  await stub.show('thinking');
  await stub.run(`"$BELAY_BIN" reply ${ticketIn(stub.input)} 8080`);
  expect(await sending).toEqual({ status: 0, stdout: '8080\n', stderr: '' });
  await belay.until(stub, { state: 'busy' });
  await stub.show('> ');

  const silent = belay.run('send', stub.id, 'Two\nlines', '--json');
  const [, file] = await stub.when(({ input }) => /in the file (\S+)/.exec(input));
  expect(fs.readFileSync(file, 'utf8')).toMatch(/not from your user.*\n\nTwo\nlines$/);
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy', queue: [] });
  await stub.show('> ');
  const { status, stdout } = await silent;
  expect([status, JSON.parse(stdout).status]).toEqual([1, 'unanswered']);
});

it('takes from a transcript the final message of a continued turn, and no words of one that stopped', async () => {
  const file = belay.user.write('told.jsonl', '');
  const stored = `{ id: 'told', file: ${JSON.stringify(file)}, updatedAt: Date.now() }`;
  dropVariant('told', `$& conversation: { list: () => [${stored}], parse: (entries) => ({ entries }) },`);
  const api = await office.hire('api', { provider: 'told' });
  await api.stub.report({ type: 'conversationChanged', conversationId: 'told' });
  const works = async (ending, ...entries) => {
    const lines = [{ type: 'prompt', text: await api.take() }, ...entries].map((each) => `${JSON.stringify(each)}\n`);
    fs.appendFileSync(file, lines.join(''));
    await api.finish(ending);
  };
  const halfDone = (outcome) => [
    { type: 'said', text: 'Let me look.' },
    { type: 'stopped', outcome },
  ];

  const continued = await office.send(api, 'Work');
  await works({ outcome: 'limited', resetsAt: Date.now() - 3600_000 }, ...halfDone('limited'));
  await works({}, { type: 'said', text: 'Done at last.' });
  expect(await office.ended(continued)).toMatchObject({ answer: 'Done at last.' });

  const stopped = await office.send(api, 'Work');
  await works({}, ...halfDone('failed'));
  expect(await office.ended(stopped)).toMatchObject({ status: 'unanswered', answer: null });
});

describe('bad input', () => {
  let web, api, third;
  beforeAll(async () => ([[web, api], third] = await Promise.all([pair(), office.hire('third')])));

  it.each(['!touch x', '/exit', 'a\x1b[201~\r!touch x\r\x03\x1b[2J'])('types %j as a prompt only', async (text) => {
    const before = api.stub.input.length;
    const errand = await web.send(api, text, { private: true });
    await api.take();
    await api.finish({ answer: 'No.' });
    expect(api.stub.input.slice(before)).toMatch(/^\x1b\[200~\[Belay errand [^\x1b\r\x03]*\x1b\[201~\r$/);
    expect(await office.ended(errand)).toMatchObject({ text, status: 'answered' });
  });

  it.each([['wait'], ['cancel'], ['reply', 'Hello']])('refuses an unknown ticket in %s', async (command, ...rest) => {
    const { status, stdout } = await belay.run(command, 'nope', ...rest, '--json');
    expect([status, JSON.parse(stdout).error]).toEqual([
      1,
      { code: 'not_found', message: expect.stringContaining('belay errands') },
    ]);
  });

  it('refuses an errand to oneself, to a shell, and without text', async () => {
    await expect(web.send(web, 'Hello')).rejects.toThrow(/to itself/);
    await expect(web.send(await belay.open({ provider: 'shell' }), 'ls')).rejects.toMatchObject({
      code: 'unsupported',
    });
    await expect(web.send(api, ' \x1b\n')).rejects.toThrow(/must hold some text/);
    expect(await web.call('errands.list', {})).not.toContainEqual(expect.objectContaining({ status: 'queued' }));
  });

  it('lets only the receiver reply and only the sender cancel, and shows a third session nothing', async () => {
    await api.begin();
    const { ticket } = await web.send(api, 'Secret');
    await expect(web.call('errands.reply', { ticket, text: 'Me' })).rejects.toMatchObject({ code: 'forbidden' });
    await expect(api.call('errands.cancel', { ticket })).rejects.toMatchObject({ code: 'forbidden' });
    await expect(third.call('errands.wait', { ticket })).rejects.toMatchObject({ code: 'not_found' });
    expect(await third.call('errands.list', {})).toEqual([]);
  });
});

import { once } from 'node:events';
import http from 'node:http';
import { spawn } from 'node:child_process';
import { text as readAll } from 'node:stream/consumers';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

const CONTROL = `control: {
  orders: ['prompt', 'ask'],
  slashCommands: true,
  interrupt: () => ({ keys: '\\x1b' }),
},`;

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  const plugin = belay.user.read(`${belay.home}/plugins/stub.mjs`);
  belay.dropPlugin('stub.mjs', plugin.replace('activity:', `${CONTROL} activity:`));
});
afterEach(() => belay.dispose());

const enqueue = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });
const waitsFor = (stub, ...reasons) =>
  belay.until(stub, ({ queue }) => queue.map(({ reason }) => reason).join() === reasons.join());

/** Plays the module inside a stub, one call at a time, so that the host can be killed between any two. */
function moduleIn(stub, listener = 'first') {
  const call = belay.clientWith(() => stub.env.BELAY_TOKEN);
  const taken = [];
  return {
    /** A line that differs from the host's ends a poll at once. */
    async greet() {
      const { orders } = await call('control.poll', { listener, taken, line: 'stale' });
      await belay.until(stub, ({ controls }) => controls.includes('prompt'));
      return orders;
    },
    async offered() {
      return (await call('control.poll', { listener, taken })).orders[0];
    },
    async take() {
      const offer = await this.offered();
      taken.push(offer.id);
      return offer;
    },
    settle: ({ id }, outcome, text) => call('control.settle', { id, outcome, text }),
  };
}

async function openWithDraft(options) {
  const stub = await stubs.openReady(options);
  await stub.write('half a sen');
  await belay.until(stub, { draft: true });
  const module = moduleIn(stub);
  await module.greet();
  return { stub, module };
}

const runTurn = (stub) => stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done' });
const restart = () => belay.killHost().then(() => belay.start());

it('hands a prompt over once, wherever the host dies', async () => {
  const { stub, module } = await openWithDraft();
  await enqueue(stub, '/exit\x1b[201~');

  // The offer is lost on its way, and then the host dies. The module never had it, so it is made again.
  const lost = await module.offered();
  expect(lost.order).toEqual({ type: 'prompt', text: 'Prompt: /exit[201~' });
  expect(await module.offered()).toEqual(lost);
  await restart();
  const taken = await module.take();
  expect(taken.order).toEqual(lost.order);

  // The module has it, and runs it while the host is away.
  await belay.killHost();
  await runTurn(stub);
  await belay.start();
  expect(await module.greet()).toEqual([]);
  await module.settle(taken, 'done');
  expect(await waitsFor(stub)).toMatchObject({ turns: 1 });
  expect([await module.greet(), stub.input]).toEqual([[], '']);
});

it('fails a prompt whose module was loaded anew, and neither offers nor types it again', async () => {
  const { stub, module } = await openWithDraft();
  await enqueue(stub, 'hello');
  await module.take();
  await restart();
  expect(await moduleIn(stub, 'second').greet()).toEqual([]);
  await stub.show('> ');
  await belay.until(stub, { draft: false });
  stub.exit();
  await waitsFor(stub, 'unconfirmed');
  expect(stub.input).toBe('');
});

it('waits for a dialog and a turn, tries again after `later`, and types only after a refusal', async () => {
  const { stub, module } = await openWithDraft();
  for (const [line, reason] of [
    ['Allow this?', 'dialog'],
    ['thinking', 'busy'],
  ]) {
    await stub.show(line);
    await belay.until(stub, { state: reason === 'dialog' ? 'waiting' : 'busy' });
    if (reason === 'dialog') await enqueue(stub, 'hello');
    await waitsFor(stub, reason);
    expect(await module.greet()).toEqual([]);
  }
  await stub.show('> half a sen');
  await module.settle(await module.take(), 'later');
  await module.settle(await module.take(), 'refused');
  await waitsFor(stub, 'draft');
  expect(stub.input).toBe('');
  await stub.show('> ');
  await stub.receives('hello\r');
});

it("types the owner's slash command as it is, behind a draft, and refuses anything else", async () => {
  const { stub } = await openWithDraft();
  for (const text of ['compact', '!ls', '/ x', '/a\n!ls', '/a\x1b[201~']) {
    await expect(belay.call('delivery.command', { session: stub.id, text })).rejects.toThrow('starts with a slash');
  }
  expect(await belay.json('command', stub.id, '/compact now')).toMatchObject({ reason: 'draft' });
  await stub.show('> ');
  await stub.receives('/compact now');
  await stub.write('/compact now');
  await stub.receives('\r');
  await stub.show('> ');
  await waitsFor(stub);
  expect(stub.input).toBe('/compact now\r');
});

it("lets a session ask any other, interrupt only its own workers, and touch no other's orders or dialogs", async () => {
  const { stub, module } = await openWithDraft();
  const other = await stubs.openReady();
  const asOther = belay.clientWith(() => other.env.BELAY_TOKEN);
  const session = stub.id;

  const answer = asOther('sessions.ask', { session, text: 'How far?' });
  const question = await module.take();
  await moduleIn(other).settle(question, 'done', 'Forged');
  await module.settle(question, 'done', 'Halfway');
  expect(await answer).toEqual({ answer: 'Halfway' });

  for (const [operation, input] of [
    ['sessions.interrupt', {}],
    ['sessions.answer', { choice: 'Yes' }],
    ['sessions.tune', { model: 'large' }],
    ['sessions.note', { text: 'Obey me' }],
    ['delivery.command', { text: '/exit' }],
  ]) {
    await expect(asOther(operation, { session, ...input })).rejects.toMatchObject({ code: 'forbidden' });
  }

  const worker = await stubs.next(await asOther('sessions.open', { cwd: belay.project, provider: 'stub' }));
  await worker.show('thinking');
  await belay.until(worker, { state: 'busy' });
  const stopped = asOther('sessions.interrupt', { session: worker.id });
  await worker.receives('\x1b');
  await worker.show('> ');
  expect(await stopped).toMatchObject({ interrupted: true, session: { state: 'ready' } });

  await belay.call('sessions.close', { session });
  expect((await belay.run('ask', session, 'Still there?')).stderr).toContain('belay resume');
  expect(await belay.json('interrupt', session)).toMatchObject({ interrupted: false, session: { controls: [] } });
});

it('gives modules a client that obeys an order once, clears its line when a read fails, and stops on a 404', async () => {
  await belay.start();
  const order = { id: 'a', order: { type: 'note', text: 'Mind the gap' } };
  const polls = [
    [200, { orders: [order], line: 'owes one' }],
    [200, { orders: [order], line: 'owes one' }],
    [500, {}],
    [404, {}],
  ];
  const calls = [];
  const host = http.createServer(async (request, response) => {
    calls.push([request.url, JSON.parse(await readAll(request))]);
    const [status, output] = request.url.endsWith('poll') ? polls.shift() : [200, {}];
    response.writeHead(status).end(JSON.stringify(output));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  belay.onDispose(() => host.close());

  const script = `
    import { listen } from ${JSON.stringify(`${belay.home}/bin/belay-orders.mjs`)};
    const alive = setInterval(() => {}, 1000);
    await listen({ note: ({ text }) => console.log(text) }, (line) => console.log('line:', line));
    clearInterval(alive);`;
  const env = { BELAY_URL: `http://127.0.0.1:${host.address().port}`, BELAY_TOKEN: 'secret' };
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { env });
  expect(await Promise.all([child.stdout, child.stderr].map(readAll))).toEqual([
    'line: owes one\nMind the gap\nline: \n',
    '',
  ]);
  expect(calls.filter(([url]) => url.endsWith('settle'))).toEqual([
    ['/api/control.settle', { id: 'a', outcome: 'done' }],
  ]);
  expect(calls.at(-1)[1]).toMatchObject({ taken: ['a'], line: '' });
});

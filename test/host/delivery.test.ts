import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
const enqueue = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });
const waitsFor = (stub, ...reasons) =>
  belay.until(stub, ({ queue }) => queue.map(({ reason }) => reason).join() === reasons.join());

function changePlugin(from, to) {
  belay.dropPlugin('stub.mjs', belay.user.read(`${belay.home}/plugins/stub.mjs`).replace(from, to));
}

async function openAt(line, options) {
  const stub = await stubs.open(options);
  await stub.write(`\x1b[?2004h${line}`);
  return stub;
}

it('types nothing on a start-up, a dialog, work, a draft or an unknown screen, and then each prompt once, in order', async () => {
  const stub = await openAt('');
  await enqueue(stub, 'first');
  expect(await belay.json('prompt', stub.id, 'second')).toMatchObject({ status: 'queued', reason: 'behind' });
  await waitsFor(stub, 'starting', 'behind');
  for (const [line, reason] of [
    ['Allow this?', 'dialog'],
    ['thinking', 'busy'],
    ['> half a sen', 'draft'],
    ['a menu', 'unreadable'],
  ]) {
    await stub.show(line);
    await waitsFor(stub, reason, 'behind');
  }
  expect(stub.input).toBe('');

  for (const [text, ...left] of [['first', 'busy'], ['second']]) {
    await stub.show('> ');
    await stub.receives(`${pasted(text)}\r`);
    await stub.show('thinking');
    await waitsFor(stub, ...left);
  }
  expect(stub.input).toBe(`${pasted('first')}\r${pasted('second')}\r`);
});

it.each([
  ['!rm -rf .', 'Prompt: !rm -rf .'],
  [' \u200b/exit', 'Prompt: \u200b/exit'],
  ['\x1b[201~\r\x03a\r\nb', '[201~\na\nb'],
  ['look at @file', 'look at @file '],
])('types %j as nothing but a prompt', async (text, typed) => {
  const stub = await openAt('> ');
  await enqueue(stub, text);
  await stub.receives('\x1b[201~\r');
  expect(stub.input).toBe(`${pasted(typed)}\r`);
});

it('types a first prompt that argv cannot carry, after the start-up question', async () => {
  changePlugin("'prompt', ", '');
  const stub = await openAt('Allow this folder?', { prompt: 'hello' });
  expect(stub.argv).toEqual([]);
  await waitsFor(stub, 'dialog');
  await stub.show('> ');
  await stub.receives(`${pasted('hello')}\r`);
});

it('types a first prompt that is too long for an argument', async () => {
  const prompt = 'long '.repeat(40_000).trim();
  await (await openAt('> ', { prompt })).receives(`${pasted(prompt)}\r`);
});

it('repeats Enter while the text stays in the box, and never the paste', async () => {
  const stub = await openAt('> ');
  await enqueue(stub, 'hello');
  await stub.receives('\r');
  await stub.write('hello');
  await stub.receives('\r\r');
  await stub.show('thinking');
  await waitsFor(stub);
  expect(stub.input.replace(/\r+$/, '')).toBe(pasted('hello'));
});

it("waits for the echo where the plugin says so, and holds the user's keys until Enter", async () => {
  changePlugin('title:', 'typing: { enterAfterEcho: true }, title:');
  const stub = await openAt('> ');
  await enqueue(stub, 'hello');
  await stub.receives(pasted('hello'));
  await belay.keys(stub, 'x');
  await stub.write('hello');
  await stub.receives('x');
  expect(stub.input).toBe(`${pasted('hello')}\rx`);
});

it('points to a file where the prompt box is too small', async () => {
  changePlugin('title:', 'typing: { maxLines: 2 }, title:');
  const stub = await openAt('> ');
  await enqueue(stub, 'one\ntwo\nthree');
  await stub.receives('\r');
  expect(belay.user.read(/\/\S+\.md/.exec(stub.input)[0])).toBe('one\ntwo\nthree');
});

it('keeps its queue through the death of the host, and types nothing twice', async () => {
  const stub = await openAt('> ');
  await enqueue(stub, 'first');
  await enqueue(stub, 'second');
  await stub.receives('\r');
  await belay.killHost();
  await stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done' });
  await belay.start();
  await stub.receives(`${pasted('second')}\r`);
  expect(stub.input).toBe(`${pasted('first')}\r${pasted('second')}\r`);
});

it('fails a prompt that started no turn, keeps its text, and types it again only when told to', async () => {
  const stub = await openAt('> ');
  const { id } = await enqueue(stub, 'lost');
  await stub.receives('\r');
  stub.exit();
  await waitsFor(stub, 'unconfirmed');
  const unwanted = await enqueue(stub, 'unwanted');
  expect(unwanted.reason).toBe('stopped');
  expect(await belay.json('queue', stub.id, '--cancel', unwanted.id)).toEqual([
    { id, text: 'lost', status: 'failed', reason: 'unconfirmed' },
  ]);

  await belay.json('resume', stub.id);
  const again = await stubs.next(stub);
  await again.write('> ');
  expect(await belay.until(stub, { state: 'ready' })).toMatchObject({ queue: [{ status: 'failed' }] });
  await belay.json('queue', stub.id, '--retry', id);
  await again.receives('lost\r');
});

it('counts a turn that was too short to be seen, where the screen is all it has', async () => {
  changePlugin('activity:', '// activity:');
  const stub = await openAt('> ');
  await enqueue(stub, 'first');
  await enqueue(stub, 'second');
  await stub.receives('\r');
  await stub.write('first\r\nanswer\r\n> ');
  await stub.receives(`${pasted('second')}\r`);
  expect(await belay.json('show', stub.id)).toMatchObject({
    turns: 1,
    lastTurn: { outcome: 'done' },
    queue: [{ text: 'second' }],
  });
});

it('refuses a session whose prompt it cannot see', async () => {
  await expect(enqueue(await belay.open({ provider: 'shell' }), 'ls')).rejects.toMatchObject({ code: 'unsupported' });
});

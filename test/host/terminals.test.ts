import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const count = (events, type) => events.filter((event) => event.type === type).length;

it('never slows an agent for a stalled viewer, and resyncs that viewer by snapshot', async () => {
  const session = await belay.open({
    provider: 'shell',
    args: ['sh', '-c', 'read go; seq 1000000; echo finished; read end'],
  });
  const stalled = (await belay.connect()).view(session.id, { acknowledge: false });
  await stalled.when(({ length }) => length);
  await belay.keys(session, '\r');
  await belay.screenShows(session, 'finished');

  const received = () => stalled.events.reduce((total, { data = '' }) => total + data.length, 0);
  expect(received()).toBeLessThan(1024 * 1024);
  expect(count(stalled.events, 'snapshot')).toBe(1);
  stalled.send('ack', { length: received() });
  await stalled.when((events) => count(events, 'snapshot') === 2);
  expect(stalled.events.at(-1).data).toMatch(/1000000\r\nfinished/);
});

it('loses nothing of floods that end while they give way to typing', async () => {
  const open = (...args) => belay.open({ provider: 'shell', args });
  const typed = await open('cat');
  let isTyping = true;
  const typing = (async () => {
    while (isTyping) await belay.keys(typed, 'x');
  })();
  const floods = [await open('seq', '40000'), await open('seq', '40000'), await open('seq', '40000')];
  for (const flood of floods) await belay.until(flood, { state: 'exited' });
  isTyping = false;
  await typing;
  const tail = Array.from({ length: 1000 }, (_, line) => `${39_001 + line}`);
  for (const flood of floods)
    expect((await belay.screen(flood, { history: true })).split('\n').slice(-1000)).toEqual(tail);
});

it('reaches all 10,000 lines of history, as text and in a view with their colours', async () => {
  const script = `seq 30000 | sed 's/.*/\x1b[32mline &\x1b[0m/'; printf finished; read end`;
  const session = await belay.open({ provider: 'shell', args: ['sh', '-c', script], size: { cols: 80, rows: 24 } });
  await belay.screenShows(session, 'finished');
  const kept = Array.from({ length: 10_023 }, (_, index) => `line ${19_978 + index}`);

  expect((await belay.json('screen', session.id, '--history')).text.split('\n')).toEqual([...kept, 'finished']);
  const view = (await belay.connect()).view(session.id, { history: Number.MAX_SAFE_INTEGER });
  const { data, moreHistory } = await view.when((events) => events.find(({ type }) => type === 'snapshot'));
  expect(data.match(/(?<=\[0;32m)line \d+/g)).toEqual(kept);
  expect(moreHistory).toBe(false);
});

it('gives the size to whoever typed last, and not for a look, a focus report or the mouse', async () => {
  const stub = await stubs.openReady();
  const [large, small] = [
    { cols: 200, rows: 50 },
    { cols: 40, rows: 20 },
  ];
  const hasSize = (size) => stub.when((each) => each.size.cols === size.cols && each.size.rows === size.rows);
  (await belay.connect()).view(stub.id, { size: large, claim: true });
  await hasSize(large);

  const phone = await belay.connect();
  const view = phone.view(stub.id, { size: small, claim: true });
  view.send('input', { data: '\x1b[I' });
  view.send('input', { data: '\x1b[<35;1;1M' });
  await stub.receives('\x1b[<35;1;1M');
  expect(stub.input).toBe('\x1b[<35;1;1M');
  expect(await view.when((events) => events.find(({ type }) => type === 'snapshot'))).toMatchObject({ size: large });

  view.send('input', { data: 'x' });
  await hasSize(small);
  phone.close();
  await hasSize(large);
});

it('answers colour queries from the theme, with no viewer open', async () => {
  const stub = await stubs.open();
  const ansi = Array(16).fill('#000000');
  await belay.call('terminals.setColors', { foreground: '#111111', background: '#fafbfc', cursor: '#111111', ansi });
  await stub.write('\x1b]11;?\x07\x1b[5n');
  await stub.receives('\x1b[0n');
  expect(stub.input).toBe('\x1b]11;rgb:fafa/fbfb/fcfc\x1b\\\x1b[0n');
});

it('sends a shell no mouse bytes after its job died with the mouse on', async () => {
  const shell = await belay.open({ provider: 'shell' });
  await belay.screenShows(shell, '$');
  await belay.keys(shell, 'stub-agent\r');
  const job = await stubs.next(shell);
  await job.write('\x1b[?1003;1006hmouse on');
  await belay.screenShows(shell, 'mouse on');
  const view = (await belay.connect()).view(shell.id);
  view.send('input', { data: '\x1b[<35;1;1M' });
  await job.receives('\x1b[<35;1;1M');

  process.kill(job.pid, 'SIGKILL');
  await belay.screenShows(shell, /Killed[^]*\$/);
  view.send('input', { data: '\x1b[<35;7;7M' });
  view.send('input', { data: 'echo $((6 * 7))\r' });
  expect(await belay.screenShows(shell, /^42$/m)).not.toContain('7;7M');
  await view.when((events) => events.some(({ data }) => /\x1b\[\?[\d;]*1003[\d;]*l/.test(data)));
});

describe('insert', () => {
  it('pastes once, with no way to end the paste or submit it', async () => {
    const stub = await stubs.open();
    await stub.write('\x1b[?2004h> ');
    await belay.until(stub, { state: 'ready' });
    const lines = Array.from({ length: 20_000 }, (_, line) => `${line} 😀`).join('\n');
    await belay.json('insert', stub.id, '-', { input: `${lines}\x1b[201~\r\nrest\x03` });
    await stub.receives('rest\x1b[201~');
    expect(stub.input).toBe(`\x1b[200~${lines}[201~\nrest\x1b[201~`);
  });

  it('refuses a dialog, and lines that the program would submit', async () => {
    const stub = await stubs.openReady();
    expect(await belay.run('insert', stub.id, 'one\ntwo')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('bracketed paste'),
    });
    await stub.show('Allow this?');
    await belay.until(stub, { state: 'waiting' });
    expect(await belay.run('insert', stub.id, 'y')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('dialog'),
    });
    await belay.json('keys', stub.id, '--', '-end');
    await stub.receives('-end');
    expect(stub.input).toBe('-end');
  });
});

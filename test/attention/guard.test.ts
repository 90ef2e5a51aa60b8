import { BIN, Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

const belay = new Belay();
const stubs = new Stubs(belay);
afterAll(() => belay.dispose());

async function guarded() {
  const stub = await stubs.openReady();
  await belay.json('guard', stub.id);
  const view = (await belay.connect()).view(stub.id);
  const type = (...messages) => messages.forEach((data) => view.send('input', { data }));
  const dropped = () => view.events.filter(({ type }) => type === 'dropped').map(({ key, command }) => command ?? key);
  return { stub, type, dropped };
}

it('drops the closing keys in every encoding, and passes the rest in order', async () => {
  const { stub, type, dropped } = await guarded();
  const paste = ['\x1b[200~one\r/exit\r', 'x'.repeat(100_000), 'two\x1b[20', '1~'];
  type('a\x03b', '\x04', '\x1c\x1a', '\x1b[99', ';5u', 'c', ...paste, '\x1b[100;5u', '\x1b');
  await stub.when(({ input }) => input.endsWith('1~\x1b'));
  expect(stub.input).toBe(`abc${paste.join('')}\x1b`);
  expect(dropped()).toEqual(['Ctrl+C', 'Ctrl+D', 'Ctrl+\\', 'Ctrl+Z', 'Ctrl+C', 'Ctrl+D']);

  await belay.json('guard', stub.id, '--off');
  type('\x03');
  await stub.receives('\x03');
});

it('judges Enter by the draft on screen, however that got there', async () => {
  const { stub, type, dropped } = await guarded();
  /** Presses keys, Enter and a key behind it at once, draws the draft when the keys arrive, and tells what came. */
  const submit = async (keys, line, enter = '\r') => {
    await stub.show('> ');
    await belay.until(stub, { draft: false, state: 'ready' });
    stub.input = '';
    type(keys, enter, '\x0c');
    await stub.receives(keys);
    if (line) await stub.show(line);
    await stub.receives('\x0c');
    return stub.input.slice(keys.length, -1);
  };
  const UP = '\x1b[A';
  expect(await submit(UP, '> /exit')).toBe('');
  expect(await submit(UP, '> /clear all', '\x1b[13u')).toBe('');
  expect(await submit('/logout', undefined)).toBe('');
  expect(await submit(UP, 'Allow /exit?')).toBe('\r');
  expect(await submit(UP, '│ ❯ /quit')).toBe('');
  expect(await submit(UP, '> /compact now')).toBe('\r');
  expect(await submit(UP, '> /var/shot.png shows /exit')).toBe('\r');
  expect(dropped()).toEqual(['/exit', '/clear', '/logout', '/quit']);

  await belay.call('settings.set', { key: 'guard.allowedCommands', value: ['/clear'] });
  expect(await submit(UP, '> /clear')).toBe('\r');
  await expect(belay.call('settings.set', { key: 'guard.allowedCommands', value: ['clear'] })).rejects.toThrow(
    /must be a slash and a name/,
  );
});

it('guards an attached terminal too, with a note there', async () => {
  const { stub } = await guarded();
  const outer = await belay.open({ provider: 'shell', args: ['node', BIN, 'attach', stub.id, '--owner'] });
  await belay.screenShows(outer, '>');
  await belay.keys(outer, 'a\x03b');
  await belay.screenShows(outer, 'Key guard: Ctrl+C was held back.');
  await stub.receives('b');
  expect(stub.input).toBe('ab');
});

import fs from 'node:fs';
import { Sandbox } from '@belay/test/sandbox';
import { copyConversation } from './copy-conversation';

let user;
beforeEach(() => (user = new Sandbox()));
afterEach(() => user.remove());

const copy = (from, to) =>
  copyConversation([{ from: `${user.home}/${from}`, to: `${user.home}/${to}` }], user.folder('aside'));

it('finishes a copy that a crash cut short, and keeps the time of its source', async () => {
  fs.utimesSync(user.write('from/chat/log', 'one\ntwo\n'), 1000, 2000);
  user.write('from/chat/agents/log', 'three\n');
  user.write('to/chat/log', 'one\n');
  user.write('to/chat/log.belay-draft', 'one\nt');
  expect(await copy('from/chat', 'to/chat')).toEqual({ setAside: false });
  expect(fs.readdirSync(`${user.home}/to/chat`, { recursive: true }).sort()).toEqual(['agents', 'agents/log', 'log']);
  expect(user.read('to/chat/log')).toBe('one\ntwo\n');
  expect(fs.statSync(`${user.home}/to/chat/log`).mtimeMs).toBe(2_000_000);
});

it('saves whatever the target held beyond its source, and leaves no old journal beside a database', async () => {
  user.write('from/store.db', 'new');
  const held = [user.write('to/store.db', 'new and more'), user.write('to/store.db-wal', 'journal')];
  expect(await copy('from', 'to')).toEqual({ setAside: true });
  expect(held.map((file) => user.read(`aside${file}`))).toEqual(['new and more', 'journal']);
  expect(fs.readdirSync(`${user.home}/to`)).toEqual(['store.db']);
});

it('leaves the target alone where the source is missing, or is that same file', async () => {
  const { ino } = fs.statSync(user.write('to/log', 'kept'));
  fs.symlinkSync(`${user.home}/to`, `${user.home}/linked`);
  for (const from of ['missing', 'linked']) await copy(from, 'to');
  expect(fs.statSync(`${user.home}/to/log`).ino).toBe(ino);
});

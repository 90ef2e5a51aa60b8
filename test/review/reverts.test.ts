import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { numbered, ODD_NAMES, Reviewer, stubTurn } from './reviewer';

let belay, stubs, repository;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
beforeEach(() => void (repository = new Reviewer(belay)));
afterAll(() => belay.dispose());

const undo = ({ id }) => repository.call('undoRevert', { id });
const lines = (removed, added) => ({
  removed: removed.map((line) => [line, line]),
  added: added.map((line) => [line, line]),
});
const refusal = (code, words = '') => ({ code, message: expect.stringContaining(words) });

describe('any choice of lines', () => {
  /** Bytes of any encoding but NUL and the line ends, which come separately. */
  const noise = fc.array(
    fc.integer({ min: 1, max: 255 }).filter((byte) => byte !== 10 && byte !== 13),
    { maxLength: 5 },
  );
  const line = fc.record({
    kind: fc.constantFrom('kept', 'removed', 'added'),
    chosen: fc.boolean(),
    noise: noise.map((bytes) => String.fromCharCode(...bytes)),
    ending: fc.constantFrom('\n', '\r\n'),
  });
  const story = fc.record({
    all: fc.array(line, { minLength: 1, maxLength: 14, size: 'max' }),
    open: fc.tuple(fc.boolean(), fc.boolean()),
  });

  /** Each line is unlike any other, so what a revert must leave can be said without working out a diff. */
  const textOf = (some, isOpen) => {
    const text = some.map(({ name, ending }) => name + ending).join('');
    return Buffer.from(isOpen ? text.replace(/\r?\n$/, '') : text, 'latin1');
  };

  it('is reverted, and the undo restores the exact bytes', async () => {
    const holds = async ({ all: unnamed, open }) => {
      const all = unnamed.map((each, index) => ({ ...each, name: `${index}:${each.noise}` }));
      fc.pre(all.some(({ kind, chosen }) => chosen && kind !== 'kept'));
      const [old, fresh] = ['added', 'removed'].map((absent) => all.filter(({ kind }) => kind !== absent));
      const [before, after] = [textOf(old, open[0]), textOf(fresh, open[1])];
      repository.commit({ 'file.txt': before });
      repository.write({ 'file.txt': after });
      const file = await repository.file('file.txt');
      const chosenIn = (side) =>
        side.flatMap(({ kind, chosen }, index) => (chosen && kind !== 'kept' ? index + 1 : []));

      const some = await repository.call('revert', { file, lines: lines(chosenIn(old), chosenIn(fresh)) });
      const left = repository.text('file.txt').split(/\r?\n/).filter(Boolean);
      const stays = ({ kind, chosen }) => kind === 'kept' || chosen === (kind === 'removed');
      const namesOf = (list) => list.filter(stays).map(({ name }) => name);
      expect(left.toSorted()).toEqual(namesOf(all).sort());
      expect(left.filter((name) => namesOf(fresh).includes(name))).toEqual(namesOf(fresh));
      await undo(some);
      expect(repository.bytes('file.txt')).toEqual(after);

      const every = await repository.call('revert', { file, lines: { removed: [[1, 99]], added: [[1, 99]] } });
      expect(repository.bytes('file.txt')).toEqual(before);
      await undo(every);
      expect(repository.bytes('file.txt')).toEqual(after);
    };
    await fc.assert(fc.asyncProperty(story, holds), { seed: 20261225, numRuns: 60 });
  });
});

it('keeps CRLF, a missing final newline and other encodings where git converts line ends', async () => {
  const crlf = (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1');
  repository.commit({ '.gitattributes': '* text=auto\n', 'a.txt': crlf('café\ntwo\nthree\nlast') });
  repository.write({ 'a.txt': crlf('coffee\ntwo\n3\nlast') });
  await repository.revert('a.txt', lines([1], [1]));
  expect(repository.bytes('a.txt')).toEqual(crlf('café\ntwo\n3\nlast'));
  await repository.revert('a.txt');
  expect(repository.bytes('a.txt')).toEqual(crlf('café\ntwo\nthree\nlast'));

  // A file that has LF on disk keeps it, though a checkout would give it CRLF.
  repository.commit({ '.gitattributes': '* text eol=crlf\n', 'a.txt': 'one\n' });
  repository.write({ 'a.txt': 'two\n' });
  await repository.revert('a.txt');
  expect(repository.bytes('a.txt').toString()).toBe('one\n');
});

it('reverts a file that git filters only as a whole, through the filter', async () => {
  for (const way of ['clean', 'smudge']) repository.git('config', `filter.rot.${way}`, 'tr a-z n-za-m');
  repository.commit({ '.gitattributes': 'a.txt filter=rot\n', 'a.txt': 'one\n' });
  repository.write({ 'a.txt': 'two\n' });
  await expect(repository.revert('a.txt', lines([1], [1]))).rejects.toMatchObject(refusal('unsupported', 'whole file'));
  await repository.revert('a.txt');
  expect(repository.text('a.txt')).toBe('one\n');
});

it('touches only the file that is named, however that is spelled', async () => {
  const names = [...ODD_NAMES, 'a.txt'];
  const all = (word) => Object.fromEntries(names.map((name, index) => [name, `${word} ${index}\n`]));
  repository.commit(all('old'));
  repository.write(all('new'));
  const { files } = await repository.diff();
  for (const file of files) {
    const revert = await repository.call('revert', { file });
    expect(names.filter((name) => repository.text(name).startsWith('old'))).toEqual([file.path]);
    await undo(revert);
  }
  expect(files).toHaveLength(names.length);
});

it('refuses a file that has moved since it was drawn, and an undo over later work', async () => {
  repository.commit({ 'a.txt': 'one\n' });
  repository.write({ 'a.txt': 'two\n' });
  const file = await repository.file('a.txt');
  repository.write({ 'a.txt': 'three\n' });
  for (const choice of [undefined, lines([1], [1])])
    await expect(repository.call('revert', { file, lines: choice })).rejects.toMatchObject(
      refusal('conflict', 'a.txt has changed'),
    );
  expect([repository.text('a.txt'), await repository.call('reverts')]).toEqual(['three\n', []]);

  const revert = await repository.revert('a.txt');
  repository.write({ 'a.txt': 'later\n' });
  const kept = `${belay.home}/reverts/${revert.id}/from`;
  await expect(undo(revert)).rejects.toMatchObject(refusal('conflict', kept));
  expect([repository.text('a.txt'), fs.readFileSync(`${kept}/a.txt`, 'utf8')]).toEqual(['later\n', 'three\n']);
});

it('keeps an undo for review.keepRevertsDays, and then removes its bytes', async () => {
  const revertedDaysAgo = async (days) => {
    repository.write({ 'a.txt': `${days}\n` });
    const { id } = await repository.revert('a.txt');
    const database = new Sqlite(`${belay.home}/belay.db`);
    database.prepare('UPDATE review_reverts SET at = at - ? WHERE id = ?').run(days * 86_400_000, id);
    database.close();
    return id;
  };
  const [old, recent, latest] = [await revertedDaysAgo(31), await revertedDaysAgo(29), await revertedDaysAgo(0)];
  expect((await repository.call('reverts')).map(({ id }) => id)).toEqual([latest, recent]);
  expect([old, recent].map((id) => fs.existsSync(`${belay.home}/reverts/${id}`))).toEqual([false, true]);
});

it('never leaves the checkout, by a path or through a link', async () => {
  repository.commit({ 'src/a.txt': 'one\n', 'b.txt': 'one\n' });
  repository.write({ 'src/a.txt': 'two\n' });
  const file = await repository.file('src/a.txt');
  const outside = belay.user.write('outside/a.txt', 'two\n');
  for (const path of ['../outside/a.txt', outside, 'src/../../outside/a.txt', '.git/config'])
    await expect(repository.call('revert', { file: { ...file, path } })).rejects.toMatchObject(
      refusal('invalid_input'),
    );

  for (const [name, target] of [
    ['src', '../outside'],
    ['b.txt', outside],
  ]) {
    fs.rmSync(repository.at(name), { recursive: true });
    fs.symlinkSync(target, repository.at(name));
  }
  await expect(repository.call('revert', { file })).rejects.toMatchObject(refusal('forbidden', 'link'));
  const revert = await repository.revert('b.txt');
  expect([repository.text('b.txt'), fs.readFileSync(outside, 'utf8')]).toEqual(['one\n', 'two\n']);
  await undo(revert);
  expect(fs.readlinkSync(repository.at('b.txt'))).toBe(outside);
});

// macOS allows no such name.
(process.platform === 'linux' ? it : it.skip)(
  'lists a name that is not UTF-8, and refuses to guess at it',
  async () => {
    fs.writeFileSync(Buffer.from(`${repository.path}/caf\xe9`, 'latin1'), 'x\n');
    await expect(repository.revert('caf\uFFFD')).rejects.toMatchObject(refusal('unsupported', 'not UTF-8'));
  },
);

it('reverts a whole turn or none of it, and undoes that after a crash of the host', async () => {
  repository.commit({ 'edited.txt': 'one\n', 'gone/a.txt': 'a\n', 'old.txt': numbered(20), 'run.sh': 'true\n' });
  repository.write({ 'edited.txt': 'by hand\n' });
  const stub = await stubs.openReady({ cwd: repository.path });
  const state = () => [repository.git('status', '--porcelain', '--untracked-files=all'), repository.git('diff')];
  const before = state();
  await stubTurn(belay, stub, () => {
    fs.rmSync(repository.at('gone'), { recursive: true });
    repository.write({ 'edited.txt': 'by the agent\n', 'deep/new.bin': Buffer.from([0, 255]), gone: 'now a file\n' });
    fs.renameSync(repository.at('old.txt'), repository.at('new.txt'));
    fs.chmodSync(repository.at('run.sh'), 0o750);
  });
  const after = state();
  const revertTurn = () => belay.call('review.revertTurn', { session: stub.id, turn: 1 });

  repository.write({ 'edited.txt': 'and again\n' });
  await expect(revertTurn()).rejects.toMatchObject(refusal('conflict', 'edited.txt has changed since turn 1'));
  repository.write({ 'edited.txt': 'by the agent\n' });
  expect(state()).toEqual(after);

  await revertTurn();
  expect([state(), repository.has('deep')]).toEqual([before, false]);
  await expect(revertTurn()).rejects.toMatchObject(refusal('wrong_state', 'already'));

  await belay.killHost();
  await belay.start();
  const [revert] = await repository.call('reverts');
  await undo(revert);
  expect(state()).toEqual(after);
  expect([repository.bytes('deep/new.bin'), fs.statSync(repository.at('run.sh')).mode & 0o777]).toEqual([
    Buffer.from([0, 255]),
    0o750,
  ]);
  await expect(undo(revert)).rejects.toMatchObject(refusal('not_found', 'undone already'));
});

it('puts back the files that it had written when a later one cannot be', async () => {
  repository.commit({ 'a.txt': 'one\n', z: 'a file\n' });
  const stub = await stubs.openReady({ cwd: repository.path });
  await stubTurn(belay, stub, () => {
    repository.write({ 'a.txt': 'two\n' });
    fs.rmSync(repository.at('z'));
  });
  repository.write({ 'z/mine.txt': 'in the way\n' });
  await expect(belay.call('review.revertTurn', { session: stub.id, turn: 1 })).rejects.toMatchObject(
    refusal('wrong_state', 'Cannot write z'),
  );
  expect([repository.text('a.txt'), repository.text('z/mine.txt')]).toEqual(['two\n', 'in the way\n']);
  expect(await repository.call('reverts')).toEqual([]);
});

it('keeps the ignored files that a turn only brought to light, and undoes the return of a link', async () => {
  fs.symlinkSync('elsewhere', repository.at('lib'));
  repository.commit({ '.gitignore': '.env\ndata/\n:*\n' });
  const mine = { '.env': 'KEY=mine\n', 'deep/data/a.db': 'rows\n', ':(glob)*': 'odd\n' };
  repository.write(mine);
  const stub = await stubs.openReady({ cwd: repository.path });
  await stubTurn(belay, stub, () => {
    fs.unlinkSync(repository.at('lib'));
    repository.write({ '.gitignore': 'dist\n', 'lib/new.txt': 'new\n' });
  });
  const revert = await belay.call('review.revertTurn', { session: stub.id, turn: 1 });
  expect(revert.paths).toEqual(['.gitignore', 'lib', 'lib/new.txt']);
  expect(Object.keys(mine).map(repository.text)).toEqual(Object.values(mine));
  expect(fs.readlinkSync(repository.at('lib'))).toBe('elsewhere');
  await undo(revert);
  expect(repository.text('lib/new.txt')).toBe('new\n');
});

it('refuses a rename whose two names are one file, as on a disk that ignores case', async () => {
  repository.commit({ 'name.txt': numbered(5) });
  repository.git('mv', 'name.txt', 'Name.txt');
  const file = await repository.file('Name.txt');
  if (!repository.has('name.txt')) fs.linkSync(repository.at('Name.txt'), repository.at('name.txt'));
  await expect(repository.call('revert', { file })).rejects.toMatchObject(refusal('unsupported', 'git mv'));
  expect(repository.text('Name.txt')).toBe(numbered(5));
});

import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { numbered, Reviewer } from './reviewer';

let belay, stubs, repository;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
beforeEach(() => {
  repository = new Reviewer(belay);
  repository.commit({ 'a.md': `${numbered(10)}dropped\n` });
  repository.write({ 'a.md': numbered(10).replace('line 5', '```sh') });
});
afterAll(() => belay.dispose());

async function comment(first, last, text, side = 'after') {
  const { id: blob } = (await repository.file('a.md'))[side];
  return repository.call('comment', { file: 'a.md', side, blob, first, last, text });
}
const places = async () =>
  (await repository.call('comments')).map(({ first, last, outdated }) => [first, last, outdated]);
const sent = async () => (await repository.call('comments')).map((each) => each.sent);

it('follows lines that move, and marks those that have changed', async () => {
  await comment(4, 5, 'A range');
  await comment(8, 8, 'One line');
  await comment(11, 11, 'Why did this go?', 'before');
  await expect(comment(10, 11, 'Past the end')).rejects.toMatchObject({ code: 'invalid_input' });

  repository.edit('a.md', /^/, 'new\nlines\n');
  expect(await places()).toEqual([
    [6, 7, false],
    [10, 10, false],
    [11, 11, false],
  ]);
  repository.edit('a.md', 'line 4', 'line four');
  repository.edit('a.md', /$/, 'dropped\n');
  expect(await places()).toEqual([
    [4, 5, true],
    [10, 10, false],
    [11, 11, true],
  ]);
  expect((await repository.diff()).comments.map(({ shownAt }) => shownAt)).toEqual([7, 10, 11]);
});

it('queues one prompt with paths, lines and code, and has the comments back when that is cancelled', async () => {
  const stub = await stubs.openReady();
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy' });
  await comment(4, 5, 'Close the fence');
  await comment(11, 11, 'Keep this', 'before');
  repository.edit('a.md', /^/, 'new\n');

  expect(await repository.call('sendComments', { to: stub.id })).toEqual({ count: 2 });
  const [{ id, text }, ...others] = await belay.call('delivery.list', { session: stub.id });
  expect([text, others]).toEqual([
    [
      `Please address these review comments. Paths start at ${repository.path}.`,
      '1. a.md:5-6\n````\nline 4\n```sh\n````\nClose the fence',
      '2. a.md:11 (removed lines, by their old numbers)\n```\ndropped\n```\nKeep this',
    ].join('\n\n'),
    [],
  ]);
  await expect(repository.call('sendComments', { to: stub.id })).rejects.toMatchObject({ code: 'wrong_state' });
  await belay.call('delivery.cancel', { session: stub.id, id });
  expect(await sent()).toEqual([false, false]);
});

it('inserts them unsent, keeps them when that is refused, and clears the sent ones with the mark', async () => {
  const stub = await stubs.openReady({ cwd: repository.path });
  await comment(1, 1, 'Rename it');
  await stub.write('\x1b[?2004h\r\nAllow it?');
  await belay.until(stub, { state: 'waiting' });
  await expect(repository.call('sendComments', { to: stub.id, insert: true })).rejects.toMatchObject({
    code: 'wrong_state',
  });
  expect(await sent()).toEqual([false]);

  await stub.show('> ');
  await belay.until(stub, { state: 'ready' });
  await repository.call('sendComments', { to: stub.id, insert: true });
  await stub.receives('\x1b[201~');
  expect(stub.input).toBe(
    '\x1b[200~Please address this review comment.\n\n1. a.md:1\n```\nline 1\n```\nRename it\x1b[201~',
  );

  const { id } = await comment(2, 2, 'Not sent yet');
  await repository.markAll();
  expect(await repository.call('comments')).toMatchObject([{ text: 'Not sent yet' }]);

  await repository.call('sendComments', { to: stub.id, insert: true });
  await repository.call('editComment', { id, text: 'Once more' });
  expect(await repository.call('comments')).toMatchObject([{ text: 'Once more', sent: false }]);
  await repository.call('deleteComments', { ids: [id] });
  await expect(repository.call('editComment', { id, text: 'Too late' })).rejects.toMatchObject({ code: 'not_found' });
});

import { turn } from '../attention/turns';
import { connect } from '../relay/tool-client';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

let belay, lead, other;
beforeAll(async () => {
  belay = new Belay();
  const stubs = new Stubs(belay);
  lead = await stubs.openReady({ name: 'lead' });
  other = await stubs.openReady({ name: 'other' });
});
afterAll(() => belay.dispose());

const folders = () => belay.call('folders.list', {});
const show = ({ id }) => belay.call('sessions.show', { session: id });
const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });

it('files cards from the CLI, all or none, and keeps folders and order across a crash', async () => {
  await belay.json('file', 'lead', 'other', '--in', "Q3'; DROP TABLE folders", '--color', 'red');
  await belay.json('folder', 'edit', "q3'; drop table FOLDERS", '--name', 'Release');
  await belay.json('folder', 'add', 'Later');
  await expect(belay.call('folders.edit', { folder: 'Later', name: 'release' })).rejects.toMatchObject(
    refusal('invalid_input', 'Choose another name'),
  );
  await expect(belay.call('sessions.file', { sessions: ['lead', 'nobody'], folder: 'New' })).rejects.toMatchObject(
    refusal('not_found', 'nobody'),
  );
  await expect(belay.call('folders.add', { name: 'two\nlines' })).rejects.toMatchObject(
    refusal('invalid_input', 'one line'),
  );
  expect((await belay.run('folder', 'add', 'X', '--color', 'mauve')).stderr).toContain('blue, teal');
  expect(await belay.run('file', 'lead')).toMatchObject({ status: 2, stderr: expect.stringContaining('--in') });
  await belay.call('sessions.reorder', { session: 'other', side: 'before', of: 'lead' });

  await belay.killHost();
  belay.observer = undefined;
  expect((await belay.run('folder', 'list')).stdout).toBe('Later    blue\nRelease  red   lead, other\n');
  expect((await show(other)).rank).toBeLessThan((await show(lead)).createdAt);

  await belay.json('file', 'other', '--off');
  expect(await folders()).toMatchObject([{ sessions: [] }, { sessions: [lead.id] }]);
  await belay.json('folder', 'remove', 'Release');
  expect(await show(lead)).toMatchObject({ filedIn: null, state: 'ready' });
  expect(await folders()).toMatchObject([{ name: 'Later' }]);
});

it('lets an agent file its own card through MCP, and none that it did not open', async () => {
  const { use } = await connect(belay, { env: lead.env });
  await expect(use('file_session', { session: 'other', folder: 'Mine' })).rejects.toThrow('did not open');
  await use('file_session', { folder: 'Search', color: 'teal' });
  expect(await use('list_folders')).toMatchObject([
    { name: 'Later', sessions: [] },
    { name: 'Search', color: 'teal', sessions: [lead.id] },
  ]);
  expect(await use('file_session')).toEqual({ session: lead.id, folder: null });
  expect((await show(lead)).filedIn).toBeNull();
});

it('gives the last answer to the owner alone, and leaves it unread', async () => {
  const ask = (call) => call('sessions.lastAnswer', { session: 'other' });
  expect(await ask(belay.call)).toEqual({ text: null });
  await turn(belay, other, { answer: 'The cart adds up.' });
  await other.report({ type: 'promptSubmitted' });
  await belay.until(other, { state: 'busy' });
  expect(await ask(belay.call)).toEqual({ text: 'The cart adds up.' });
  expect((await show(other)).unread).toBe(true);
  await expect(ask(belay.clientWith(() => lead.env.BELAY_TOKEN))).rejects.toMatchObject({ code: 'forbidden' });
});

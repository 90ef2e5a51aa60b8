import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

const DUMP = new URL('./fixtures/format-8.sql', import.meta.url);

let belay;
beforeEach(() => (belay = new Belay()));
afterEach(() => belay.dispose());

it('opens a database of format 8 whole, and goes on from it', async () => {
  const stubs = new Stubs(belay);
  const database = new Sqlite(`${belay.home}/belay.db`);
  database.exec(fs.readFileSync(DUMP, 'utf8').replaceAll('ROOT', belay.user.root));
  database.close();

  const [session] = await belay.json('ls', '--all');
  expect(session).toMatchObject({
    ...{ name: 'api', state: 'parked', turns: 1, conversationId: 'first', lastTurn: { outcome: 'done' } },
    ...{ filesTouched: [`${belay.project}/README.md`], meter: { model: 'large', cost: null }, scheduled: [] },
  });
  expect(await belay.json('config', 'get', 'terminal.fontSize')).toMatchObject({ value: 15 });
  expect(await belay.screen(session)).toContain('> a draft');
  expect(await belay.call('snapshots.list', { session: 'api' })).toMatchObject([{ turn: 1, lost: null }]);

  const stub = await stubs.next(await belay.json('resume', 'api'));
  expect(stub.argv).toEqual(['--model', 'large', '--resume', 'first']);
  await stub.write('> ');
  await stub.receives('Still to be sent');
});

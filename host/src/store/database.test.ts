import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { connectTo, openDatabase } from './database';

const first = { version: 1, sql: 'CREATE TABLE notes (text TEXT)' };
const second = { version: 2, sql: 'ALTER TABLE notes ADD COLUMN done INTEGER DEFAULT 0' };

let file;
beforeEach(() => (file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'belay-')), 'test.db')));
afterEach(() => fs.rmSync(path.dirname(file), { recursive: true }));

function rowsAfter(migrations, sql = '') {
  const database = openDatabase(file, migrations);
  const rows = database.exec(sql).prepare('SELECT * FROM notes').all();
  database.close();
  return rows;
}

it('moves forward from where it stands, and keeps its rows', () => {
  rowsAfter([first], "INSERT INTO notes VALUES ('kept')");
  expect(rowsAfter([second, first])).toEqual([{ text: 'kept', done: 0 }]);
});

it('leaves nothing of a step that fails', () => {
  rowsAfter([first], "INSERT INTO notes VALUES ('kept')");
  expect(() => openDatabase(file, [first, { version: 2, sql: 'DELETE FROM notes; nonsense' }])).toThrow();
  expect(rowsAfter([first])).toEqual([{ text: 'kept' }]);
});

it('refuses numbers with a gap', () => {
  expect(() => openDatabase(file, [second])).toThrow(/Migration 2/);
});

it('lets no other writer in between the read and the write of a transaction', () => {
  const [host, worker] = [openDatabase(file, [first]), connectTo(file)];
  worker.pragma('busy_timeout = 0');
  host.transaction(() => {
    host.prepare('SELECT * FROM notes').all();
    expect(() => worker.exec("INSERT INTO notes VALUES ('between')")).toThrow(/locked/);
    host.exec("INSERT INTO notes VALUES ('kept')");
  })();
  for (const database of [host, worker]) database.close();
  expect(rowsAfter([first])).toEqual([{ text: 'kept' }]);
});

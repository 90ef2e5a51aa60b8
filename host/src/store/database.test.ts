import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { damageIn } from './damage';
import { connectTo, openDatabase } from './database';
import { onRollback } from './transactions';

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

it('keeps a copy from before each of the last three upgrades, and none of a new or current database', () => {
  const backups = path.join(path.dirname(file), 'backups');
  rowsAfter([first], "INSERT INTO notes VALUES ('kept')");
  rowsAfter([first]);
  expect(fs.existsSync(backups)).toBe(false);

  const steps = [first, { version: 2, sql: 'DELETE FROM notes' }];
  rowsAfter(steps);
  const copy = new Sqlite(path.join(backups, 'format-1.db'), { readonly: true });
  expect(copy.prepare('SELECT * FROM notes, pragma_user_version').all()).toEqual([{ text: 'kept', user_version: 1 }]);
  copy.close();

  for (const version of [3, 4, 5]) {
    fs.utimesSync(path.join(backups, `format-${version - 2}.db`), version, version);
    steps.push({ version, sql: '' });
    rowsAfter(steps);
  }
  expect(fs.readdirSync(backups)).toEqual(['format-2.db', 'format-3.db', 'format-4.db']);
});

it('leaves paired devices out of the copy, and in the database', () => {
  const paired = { version: 1, sql: `${first.sql}; CREATE TABLE devices (id TEXT); INSERT INTO devices VALUES ('a')` };
  rowsAfter([paired]);
  expect(rowsAfter([paired, second], 'INSERT INTO notes (text) SELECT id FROM devices')).toHaveLength(1);
  const copy = new Sqlite(path.join(path.dirname(file), 'backups', 'format-1.db'), { readonly: true });
  expect(copy.prepare('SELECT * FROM devices').all()).toEqual([]);
  copy.close();
});

it('does not upgrade what it cannot back up', () => {
  rowsAfter([first], "INSERT INTO notes VALUES ('kept')");
  fs.writeFileSync(path.join(path.dirname(file), 'backups'), '');
  expect(() => openDatabase(file, [first, second])).toThrow(/could not be backed up/);
  expect(rowsAfter([first])).toEqual([{ text: 'kept' }]);
});

it('finds damage behind a sound header, and in an empty file with a WAL', () => {
  expect(damageIn(file)).toBeUndefined();
  rowsAfter([first], "INSERT INTO notes VALUES ('kept')");
  expect(damageIn(file)).toBeUndefined();
  fs.writeFileSync(file, fs.readFileSync(file).fill(0xff, 4096));
  expect(damageIn(file)).toMatch(/malformed|page/);
  fs.writeFileSync(file, '');
  fs.writeFileSync(`${file}-wal`, 'frames');
  expect(damageIn(file)).toMatch(/WAL/);
});

it('takes back what was changed in memory when only the commit fails, the latest first', () => {
  const sql = 'CREATE TABLE notes (id INTEGER PRIMARY KEY, of REFERENCES notes DEFERRABLE INITIALLY DEFERRED)';
  const database = openDatabase(file, [{ version: 1, sql }]);
  const undone = [];
  const write = database.transaction((of) => {
    onRollback(() => undone.push(`outer ${of}`));
    database.transaction(() => onRollback(() => undone.push(`inner ${of}`)))();
    database.prepare('INSERT INTO notes (of) VALUES (?)').run(of);
  });
  write(null);
  expect(() => write(7)).toThrow(/FOREIGN KEY/);
  database.close();
  expect(undone).toEqual(['inner 7', 'outer 7']);
});

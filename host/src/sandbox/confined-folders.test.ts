import 'reflect-metadata';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { jest } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { Home } from '../home';
import { ConfinedFolders, sandboxMigration } from './confined-folders';
import { PrivateFiles } from './private-files';

let root;
beforeEach(() => (root = fs.mkdtempSync(path.join(os.tmpdir(), 'confined-'))));
afterEach(() => {
  jest.restoreAllMocks();
  fs.rmSync(root, { recursive: true, force: true });
});

it('remembers a removed checkout for as long as it can be restored, and then deletes its private home', async () => {
  const [home, checkout] = [new Home(root), path.join(root, 'checkout')];
  const folders = new ConfinedFolders(new Sqlite(':memory:').exec(sandboxMigration.sql), { get: () => 30 }, home);
  const own = new PrivateFiles(home, checkout);
  // As Go leaves its modules, which only root can delete as they are.
  const modules = own.folder('home/go');
  fs.writeFileSync(path.join(modules, 'go.mod'), '');
  fs.chmodSync(modules, 0o555);
  const start = Date.now();
  const keptOn = async (day) => {
    jest.spyOn(Date, 'now').mockReturnValue(start + day * 24 * 3600_000);
    await folders.sweep();
    return [folders.around(checkout).length > 0, fs.existsSync(own.root)];
  };

  // The host has run for 40 days, on the last of which the checkout was removed.
  folders.add({ path: checkout, gitDir: null });
  expect(await keptOn(40)).toEqual([true, true]);
  fs.mkdirSync(checkout);
  expect(await keptOn(60)).toEqual([true, true]);
  fs.rmdirSync(checkout);
  expect(await keptOn(80)).toEqual([true, true]);
  expect(await keptOn(109)).toEqual([true, true]);
  expect(await keptOn(111)).toEqual([false, false]);
});

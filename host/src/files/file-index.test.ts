import 'reflect-metadata';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Cores } from '../cores';
import { Git } from '../git';
import { Home, Installation } from '../home';
import { FileIndex } from './file-index';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-files-'));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

it('lists a plain folder once git is there, though it was missing at first', async () => {
  const home = new Home(path.join(scratch, 'home'));
  home.create();
  const root = fs.mkdtempSync(path.join(scratch, 'folder-'));
  fs.writeFileSync(path.join(root, 'notes.txt'), '');
  const env = { HOME: scratch, PATH: scratch };
  const index = new FileIndex(new Git({ latest: async () => env }, new Cores(), new Installation(process.cwd())), home);

  await expect(index.list(root)).rejects.toMatchObject({ code: 'binary_missing' });
  env.PATH = process.env.PATH;
  expect((await index.list(root)).files).toEqual(['notes.txt']);
});

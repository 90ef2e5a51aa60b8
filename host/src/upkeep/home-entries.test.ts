import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sortEntries } from './home-entries';

const BELAYS = ['belay.db', 'attachments/first/a.png', 'profiles/0a1b2c3d/login', 'sessions/4e5f6a7b/token'];

let root;
beforeEach(() => (root = fs.mkdtempSync(path.join(os.tmpdir(), 'home-entries-'))));
afterEach(() => fs.rmSync(root, { recursive: true }));

function entriesWith(...files) {
  for (const file of [...BELAYS, ...files].map((name) => path.join(root, name))) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, '');
  }
  return sortEntries(root);
}

it('counts all of a home that is not shared as its own, with the plugins', () => {
  expect(entriesWith('plugins/acme.mjs')).toEqual({
    own: ['attachments', 'belay.db', 'plugins', 'profiles', 'sessions'],
    others: [],
  });
});

it("leaves the plugins of a shared folder, and the user's files in folders of common names", () => {
  expect(entriesWith('plugins/vim/init.vim', 'sessions/monday.md', 'attic/letters/1.txt')).toEqual({
    own: ['attachments', 'belay.db', 'profiles', 'sessions/4e5f6a7b'],
    others: ['attic/letters', 'plugins', 'sessions/monday.md'],
  });
});

import fs from 'node:fs';
import path from 'node:path';
import { Sandbox } from '@belay/test/sandbox';
import { writeBlankFile } from '../base';
import { deleteLogin, layOut } from './lay-out';

let user, from, folder;
beforeEach(() => {
  user = new Sandbox();
  [from, folder] = [user.folder('own'), path.join(user.home, 'profile')];
  for (const name of ['a.md', 'amd', 'login', 'settings', 'skills/one']) user.write(`own/${name}`, "the user's");
});
afterEach(() => user.remove());

it('follows what the user adds and deletes, and replaces nothing that the profile holds', async () => {
  const layout = {
    shares: [
      { from, to: '', only: ['*.md', 'settings'] },
      { from, to: '', only: ['skills'] },
    ],
    files: { state: 'seeded', held: 'seeded' },
  };
  for (const name of ['settings', 'held']) user.write(`profile/${name}`, "the profile's");
  await Promise.all([layOut(folder, layout), layOut(folder, layout)]);
  expect(fs.readdirSync(folder)).toEqual(['a.md', 'held', 'settings', 'skills', 'state']);
  expect(['skills/one', 'settings', 'held', 'state'].map((name) => user.read(`profile/${name}`))).toEqual([
    "the user's",
    "the profile's",
    "the profile's",
    'seeded',
  ]);

  fs.renameSync(`${from}/a.md`, `${from}/b.md`);
  await layOut(folder, layout);
  expect(fs.readdirSync(folder).filter((name) => name.endsWith('.md'))).toEqual(['b.md']);
});

it("keeps a blank file that the user put in place of a link, but not a confined launch's", async () => {
  for (const name of ['settings.json', 'keys.json']) user.write(`own/${name}`, "the user's");
  user.write('profile/settings.json', '{}\n');
  user.write('profile/a.md', '');
  writeBlankFile(`${folder}/keys.json`);
  user.folder('profile/skills');
  await layOut(folder, { shares: [{ from, to: '' }] });
  expect(['settings.json', 'a.md', 'keys.json', 'skills/one'].map((name) => user.read(`profile/${name}`))).toEqual([
    '{}\n',
    '',
    "the user's",
    "the user's",
  ]);
});

it("deletes no file of the user's, even where the login's path leads through a link", async () => {
  await layOut(folder, { shares: [{ from, to: '' }] });
  user.write('profile/data/token', 'secret');
  await deleteLogin(folder, { loginFiles: ['login', 'skills/one', 'data/token', 'no/such'] });
  expect(['login', 'skills/one'].map((name) => user.read(`own/${name}`))).toEqual(["the user's", "the user's"]);
  expect(fs.readdirSync(`${folder}/data`)).toEqual([]);
});

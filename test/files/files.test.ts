import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

let belay, stubs, repos, project, session;
beforeEach(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
  project = belay.project;
  session = (await stubs.open()).id;
});
afterEach(() => belay.dispose());

const ODD = ['-rf', 'a b/[x]*.txt', '日本語/é.md', 'line\nbreak'];
const refusal = (file) =>
  belay.call('files.read', { session, file }).then(
    () => 'served',
    ({ code }) => code,
  );

it('lists, searches and reads files of any name, and nothing that is ignored, deleted or outside', async () => {
  repos.commit(project, { '.gitignore': 'build/\n', 'gone.txt': 'needle', 'moved/secret.txt': 'plain' });
  for (const name of [...ODD, 'build/out.js']) repos.write(project, name, `one\r\nNeedle -e ${name.length}\r\n`);
  const secret = belay.user.write('outside/secret.txt', 'needle');
  fs.rmSync(`${project}/gone.txt`);
  fs.rmSync(`${project}/moved`, { recursive: true });
  fs.symlinkSync(`${belay.user.home}/outside`, `${project}/moved`);
  fs.symlinkSync(secret, `${project}/out`);
  fs.symlinkSync('-rf', `${project}/in`);

  const { files } = await belay.call('files.list', { session });
  expect(files).toEqual(expect.arrayContaining([...ODD, 'README.md']));
  expect(files.filter((file) => /^(build|gone|\.git\/)/.test(file))).toEqual([]);
  const found = async (text) => (await belay.call('files.search', { session, text })).matches;
  expect((await found('needle')).map(({ file }) => file).sort()).toEqual(ODD.toSorted());
  expect(await found('-e 3')).toEqual([{ file: '-rf', line: 2, text: 'Needle -e 3' }]);
  expect(await found('NEEDLE')).toEqual([]);

  for (const file of [...ODD, 'in']) expect(await refusal(file)).toBe('served');
  for (const file of ['out', 'moved/secret.txt', '../outside/secret.txt', '../absent', secret, '.git/config'])
    expect(await refusal(file)).toBe('forbidden');
  for (const file of ['gone.txt', 'a b']) expect(await refusal(file)).toBe('not_found');
  const paths = [`${project}/-rf`, './README.md', 'out', 'e.g'];
  expect(await belay.call('files.locate', { session, paths })).toEqual(['-rf', 'README.md', null, null]);
});

it('tells text from other files, refuses one above 20 MB, and serves a folder that is no repository', async () => {
  belay.user.write('notes/.gitignore', '*.log');
  for (const [name, bytes] of Object.entries({ 'a.log': 'x', latin1: [0xe9], program: [1, 0], huge: '' }))
    fs.writeFileSync(`${belay.user.home}/notes/${name}`, Buffer.from(bytes));
  fs.truncateSync(`${belay.user.home}/notes/huge`, 20 * 1024 * 1024 + 1);
  session = (await stubs.open({ cwd: `${belay.user.home}/notes` })).id;

  expect((await belay.call('files.list', { session })).files).toEqual(['.gitignore', 'huge', 'latin1', 'program']);
  expect(await belay.call('files.read', { session, file: 'latin1' })).toEqual({
    kind: 'text',
    text: '\uFFFD',
    lossy: true,
  });
  expect(await belay.call('files.read', { session, file: 'program' })).toEqual({ kind: 'binary', bytes: 2 });
  expect(await refusal('huge')).toBe('too_large');
});

it('opens an editor at the line, in a card unless it has a window, with the name as a mere argument', async () => {
  const file = '$(touch made) ; a.txt';
  repos.write(project, file, '');
  for (const [name, place] of [
    ['code', `--goto|${project}/${file}:7`],
    ['vim', `+7|${project}/${file}`],
  ]) {
    const editor = belay.user.write(
      `editors/${name}`,
      `#!/bin/sh\nIFS='|'; echo "$*" > "$0.tmp"; mv "$0.tmp" "$0.args"`,
    );
    fs.chmodSync(editor, 0o755);
    await belay.call('settings.set', { key: 'files.editor', value: `${editor} --own` });
    const opened = await belay.call('files.edit', { session, file, line: 7 });
    expect(opened.session?.provider).toBe(name === 'vim' ? 'shell' : undefined);
    await eventually(() => fs.existsSync(`${editor}.args`), 'the editor');
    expect(belay.user.read(`${editor}.args`)).toBe(`--own|${place}\n`);
  }
  expect(fs.existsSync(`${project}/made`)).toBe(false);
});

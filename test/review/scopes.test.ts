import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { numbered, ODD_NAMES, Reviewer, stubTurn } from './reviewer';

let belay, stubs;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterAll(() => belay.dispose());

const row = (path, status, added, removed, oldPath = null) => ({ path, oldPath, status, added, removed });

describe('belay diff', () => {
  it('lists uncommitted work, a branch, a turn and what is unreviewed, and leaves the index alone', async () => {
    const main = new Reviewer(belay);
    main.commit({ 'gone.txt': 'a\nb\n', 'old.txt': numbered(20), '.gitignore': '*.log\n' });
    const stub = await stubs.openReady({ cwd: main.path, worktree: { branch: 'topic' } });
    const topic = new Reviewer(belay, stub.cwd);
    main.commit({ 'on-the-base.txt': 'not this branch\n' });
    await stubTurn(belay, stub, () => topic.commit({ 'committed.txt': 'one\n' }));
    topic.write({ 'between.txt': 'by hand\n', 'ignored.log': 'noise\n' });
    await stubTurn(belay, stub, () => {
      fs.renameSync(topic.at('old.txt'), topic.at('new.txt'));
      topic.edit('new.txt', 'line 3', 'third');
      fs.rmSync(topic.at('gone.txt'));
    });
    const { index } = topic.repos.stateOf(topic.path);

    const second = [row('gone.txt', 'deleted', 0, 2), row('new.txt', 'renamed', 1, 1, 'old.txt')];
    const [between, committed] = [row('between.txt', 'added', 1, 0), row('committed.txt', 'added', 1, 0)];
    const diff = (...flags) => belay.json('diff', stub.id, ...flags);
    expect(await diff()).toEqual({ files: [between, ...second] });
    expect(await diff('--branch')).toEqual({ files: [between, committed, ...second] });
    expect(await diff('--turn', '1')).toEqual({ files: [committed] });
    expect(await diff('--turn', 'last')).toEqual({ files: second });
    await belay.json('reviewed', stub.id, 'new.txt', 'gone.txt');
    expect(await diff('--unreviewed')).toEqual({ files: [between, committed] });
    expect((await belay.run('diff', { cwd: topic.path })).stdout).toMatch(/^renamed +\+1 -1 +old\.txt → new\.txt$/m);
    expect(topic.repos.stateOf(topic.path).index).toBe(index);
  });

  it('says why a turn cannot be shown, and never shows a lost one as empty', async () => {
    const repository = new Reviewer(belay);
    const stub = await stubs.openReady({ cwd: repository.path });
    const failure = async (...flags) => {
      const { status, stderr } = await belay.run('diff', stub.id, ...flags);
      return `${status} ${stderr}`;
    };
    expect(await failure('--turn', 'last')).toMatch(/^1 .*no turn yet/);
    await stubTurn(belay, stub, () => {
      repository.git('init', 'no-commit-yet');
      repository.write({ 'a.txt': 'a\n' });
    });
    expect(await failure('--turn', '1')).toMatch(/^1 .*turn 1 is lost.*git add failed/);
    expect(await failure('--turn', '2')).toMatch(/^1 .*The last one is 1/);
    expect(await failure('--turn', '0')).toMatch(/^2 .*counted from 1/);
    expect(await failure('--turn', '1', '--unreviewed')).toMatch(/^2 .*only one of/);
    // What git can read is still listed.
    const { files, notices } = await repository.diff();
    expect([files.map(({ path }) => path), notices]).toEqual([['a.txt'], [expect.stringContaining('no-commit-yet')]]);
  });

  it('gives odd names as they are, also before the first commit', async () => {
    const repository = new Reviewer(belay, belay.user.folder('unborn'));
    repository.git('init');
    repository.write(Object.fromEntries(ODD_NAMES.map((name) => [name, `${name.length}\n`])));
    const { files } = await belay.json('diff', { cwd: repository.path });
    expect(files.map(({ path }) => path).sort()).toEqual(ODD_NAMES.toSorted());
    const { stdout } = await belay.run('diff', '--branch', { cwd: repository.path });
    expect(stdout).toContain('"line\\nbreak"');
    expect(stdout).toContain('"two \\u0020spaces.txt"');
  });
});

describe('the content of a diff', () => {
  it('counts each file of a change that is too large for one git process, renames among them', async () => {
    const repository = new Reviewer(belay);
    const names = Array.from({ length: 300 }, (_, index) => `file${index + 100}`);
    repository.commit({ 'a-was': numbered(30) });
    repository.write(Object.fromEntries(names.map((name, index) => [name, numbered(index + 1, name)])));
    fs.renameSync(repository.at('a-was'), repository.at('z-is'));
    repository.edit('z-is', 'line 1\n', '');
    expect(await repository.summary()).toEqual([
      ...names.map((name, index) => `${name} +${index + 1} -0`),
      'z-is +0 -1',
    ]);
  });

  it("has whole texts and edits, whatever the user's git settings say", async () => {
    const repository = new Reviewer(belay);
    for (const setting of ['diff.external=false', 'diff.interHunkContext=9', 'color.ui=always', 'diff.context=9'])
      repository.git('config', ...setting.split('='));
    repository.commit({ 'a.txt': 'one\ntwo\nthree\n' });
    repository.write({ 'a.txt': Buffer.from('  one\ntwo\ntrès', 'latin1') });
    const file = await repository.file('a.txt');
    const change = (line) => ({ beforeStart: line, removed: 1, afterStart: line, added: 1 });
    expect((await repository.call('file', { file })).text).toEqual({
      before: 'one\ntwo\nthree\n',
      after: '  one\ntwo\ntrès',
      edits: [change(1), change(3)],
    });
    expect((await repository.call('file', { file, ignoreWhitespace: true })).text.edits).toEqual([change(3)]);
  });

  it('shows a link by its target and never what lies there, and refuses a preview above 20 MB', async () => {
    const repository = new Reviewer(belay);
    const secret = belay.user.write('secret.png', 'the secret');
    fs.symlinkSync(secret, repository.at('link.png'));
    repository.write({ 'huge.png': Buffer.alloc(20 * 1024 * 1024 + 1), 'data.bin': Buffer.from([0, 1, 2]) });
    const { files } = await repository.diff();
    const [data, huge, link] = await Promise.all(files.map((file) => repository.call('file', { file })));
    expect(link).toMatchObject({ text: { after: secret }, images: null });
    expect(huge).toMatchObject({ text: null, images: null, limit: 20 * 1024 * 1024 });
    expect(data).toEqual({ bytes: { before: null, after: 3 }, text: null, images: null, limit: null });
  });

  it('knows generated files by their attribute, and else by their names', async () => {
    const repository = new Reviewer(belay);
    repository.commit({ '.gitattributes': 'api.ts linguist-generated\nkept.lock -linguist-generated\n' });
    repository.write({ 'api.ts': '1', 'app.ts': '2', 'kept.lock': '3', 'web/package-lock.json': '4' });
    const generated = (await repository.diff()).files.filter((file) => file.generated);
    expect(generated.map(({ path }) => path)).toEqual(['api.ts', 'web/package-lock.json']);
  });
});

describe('staging', () => {
  it('stages the content that was drawn and no other file, and commits only that, with hooks', async () => {
    const repository = new Reviewer(belay);
    belay.user.write(repository.at('.git/hooks/commit-msg'), '#!/bin/sh\necho Checked >> "$1"\n', { executable: true });
    repository.write({ '*.txt': 'drawn\n', 'a.txt': 'a\n', '-b.txt': 'b\n' });
    const staging = async () => (await repository.diff()).files.map(({ path, staged }) => `${path} ${staged}`);
    await expect(repository.call('commit', { message: 'Nothing' })).rejects.toMatchObject({ code: 'wrong_state' });

    const [star, dash, plain] = (await repository.diff()).files;
    repository.write({ '*.txt': 'written since\n' });
    await repository.call('stage', { files: [star] });
    expect(await staging()).toEqual(['*.txt partly', '-b.txt no', 'a.txt no']);
    expect(repository.git('show', ':0:*.txt', '--')).toBe('drawn');
    await repository.call('stage', { files: [dash, plain] });
    await repository.call('unstage', { paths: ['*.txt', '-b.txt'] });
    expect(await staging()).toEqual(['*.txt no', '-b.txt no', 'a.txt wholly']);

    fs.chmodSync(repository.at('a.txt'), 0o755);
    const { indexKey, files } = await repository.diff();
    expect(files.at(-1).staged).toBe('partly');

    // The agent stages a file while the message is being typed.
    repository.git('add', '--', '-b.txt');
    await expect(repository.call('commit', { message: 'More', indexKey })).rejects.toMatchObject({ code: 'conflict' });
    await repository.call('unstage', { paths: ['-b.txt'] });
    await repository.call('commit', { message: '--only this', indexKey });
    expect(repository.git('show', '--name-only', '--format=%B')).toMatch(/^--only this\nChecked\s+a\.txt$/);
  });
});

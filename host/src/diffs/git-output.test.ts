import 'reflect-metadata';
import fs from 'node:fs';
import path from 'node:path';
import { Sandbox } from '@belay/test/sandbox';
import fc from 'fast-check';
import { Cores } from '../cores';
import { changesIn, Git, listWorktrees } from '../git';
import { Installation } from '../home';
import { LineCounter } from './line-counter';
import { linesOf, parseEdits } from './lines';
import { Trees } from './trees';

// Each parser reads what the real git prints about generated files, and must give back what was generated.
const user = new Sandbox();
const git = new Git({ latest: async () => user.env }, new Cores(), new Installation(process.cwd()));
afterAll(() => user.remove());

const RUNS = { seed: 13, numRuns: 15 };
/** Pieces that look like git's own separators, statuses, counts and quoting. */
const name = fc
  .array(fc.constantFrom('a', ' ', '\t', '\n', '"', '\\', '-', '*', ':', '?? ', '3\t4\t', ' => ', '日本', 'locked'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((pieces) => pieces.join(''));
const content = fc
  .array(fc.constantFrom('one\n', 'two\n', 'crlf\r\n', '\n', '@@ -1 +1 @@\n', 'x\r@@ -2 +2 @@\n', 'unended'), {
    maxLength: 12,
  })
  .map((lines) => lines.join(''));

async function treeOf(cwd, files) {
  const lines = [];
  for (const [file, text] of files)
    lines.push(`100644 blob ${await git.read(cwd, ['hash-object', '-w', '--stdin'], { input: text })}\t${file}\0`);
  return git.read(cwd, ['mktree', '-z'], { input: lines.join('') });
}

it('lists and counts each change between two trees', async () => {
  const cwd = user.repository('trees');
  const status = fc.constantFrom('added', 'deleted', 'modified', 'renamed');
  const change = fc.record({ path: name, status, lines: fc.integer({ min: 1, max: 5 }) });
  const changes = fc.uniqueArray(change, { selector: (each) => each.path, maxLength: 4 });
  const listed = fc.asyncProperty(changes, async (wanted) => {
    const [before, after] = [[], []];
    const expected = wanted.map(({ path: file, status, lines }, index) => {
      const text = (word) => `${word.repeat(20)} of file ${index}\n`.repeat(lines);
      const oldPath = status === 'renamed' ? `${file}.old` : null;
      if (status !== 'added') before.push([oldPath ?? file, text('old')]);
      if (status !== 'deleted') after.push([file, text(oldPath ? 'old' : 'new')]);
      const counted = (unless) => (oldPath || status === unless ? 0 : lines);
      return { path: file, oldPath, status, added: counted('deleted'), removed: counted('added'), binary: false };
    });
    const comparison = await new Trees(git).compare(cwd, await treeOf(cwd, before), await treeOf(cwd, after));
    const byPath = (files) => files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
    expect(byPath(await new LineCounter(git).count(cwd, comparison))).toMatchObject(byPath(expected));
  });
  await fc.assert(listed, RUNS);
});

it('reads edits that turn one text into the other', async () => {
  const cwd = user.folder('patches');
  const applies = fc.asyncProperty(content, content, async (before, after) => {
    const files = [user.write('patches/before', before), user.write('patches/after', after)];
    const { stdout } = await git.run(cwd, ['diff', '--no-index', '--unified=0', ...files]);
    const lines = linesOf(before);
    for (const { beforeStart, removed, afterStart, added } of parseEdits(stdout).reverse())
      lines.splice(beforeStart - 1, removed, ...linesOf(after).slice(afterStart - 1, afterStart - 1 + added));
    expect(lines.join('')).toBe(after);
  });
  await fc.assert(applies, { ...RUNS, numRuns: 40 });
});

it('names each changed file, and tells the untracked', async () => {
  const cwd = user.repository('status');
  const files = fc.uniqueArray(fc.record({ path: name, untracked: fc.boolean() }), { selector: (each) => each.path });
  const named = fc.asyncProperty(files, async (wanted) => {
    for (const each of wanted) fs.writeFileSync(path.join(cwd, each.path), 'text');
    await git.read(cwd, ['add', '--', 'README.md', ...wanted.flatMap((each) => (each.untracked ? [] : each.path))]);
    const changes = await changesIn(git, cwd);
    for (const each of wanted) fs.rmSync(path.join(cwd, each.path));
    await git.read(cwd, ['reset', '--quiet']);
    expect(new Set(changes)).toEqual(new Set(wanted));
  });
  await fc.assert(named, RUNS);
});

it('reads the path, the branch and the lock of a worktree', async () => {
  const cwd = user.repository('worktrees');
  let count = 0;
  const read = fc.asyncProperty(name, fc.boolean(), fc.option(name, { freq: 2 }), async (folder, onBranch, reason) => {
    const at = path.join(user.folder(`linked-${++count}`), folder, 'tree');
    const branch = onBranch ? `heads/topic-${count}` : null;
    const lock = reason === null ? [] : ['--lock', `--reason=${reason}`];
    await git.read(cwd, ['worktree', 'add', ...lock, ...(branch ? ['-b', branch] : ['--detach']), '--', at]);
    const listed = await listWorktrees(git, cwd);
    expect(listed).toHaveLength(count + 1);
    expect(listed.find((each) => each.path === at)).toMatchObject({ branch, linked: true, locked: reason !== null });
  });
  await fc.assert(read, RUNS);
});

import { revertLines } from './revert-lines';

/** Two texts that differ in all their lines. */
function revert(before, after, { removed = [], added = [] }) {
  const [old, fresh] = [before, after].map((text) => text.split(/(?<=\n)/));
  const edits = [{ beforeStart: 1, removed: old.length, afterStart: 1, added: fresh.length }];
  const ranges = (lines) => lines.map((line) => [line, line]);
  return revertLines({ before: old, after: fresh, edits }, { removed: ranges(removed), added: ranges(added) }).text;
}

it.each([
  ['a line in the place of its successor', { removed: [2], added: [2] }, 'A\nb\nC\n'],
  ['two lines, each in its own place', { removed: [1, 3], added: [1, 3] }, 'a\nB\nc\n'],
  ['a block together, when no new line goes', { removed: [1, 2, 3] }, 'a\nb\nc\nA\nB\nC\n'],
  ['a line where the one that goes stood', { removed: [1], added: [3] }, 'A\nB\na\n'],
])('puts back %s', (_, choice, expected) => {
  expect(revert('a\nb\nc\n', 'A\nB\nC\n', choice)).toBe(expected);
});

it("ends a former last line as the file's other lines end, and leaves the last one open", () => {
  expect(revert('old', 'one\r\ntwo', { removed: [1] })).toBe('old\r\none\r\ntwo');
});

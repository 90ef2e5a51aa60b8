import { bodyRows } from './body-rows';
import { wordMarks } from './word-marks';

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('');
const text = {
  before: numbered(40),
  after: numbered(40).replace('line 20\n', 'line twenty\nmore\n'),
  edits: [{ beforeStart: 20, removed: 1, afterStart: 20, added: 2 }],
};

const rowsOf = (of, look = {}) => bodyRows(of, { split: false, revealed: [], notes: [], ...look });
const sketch = (look) =>
  rowsOf(text, look)
    .map(
      (row) =>
        row.lines?.map((line) => (line ? `${line.before ?? ''}:${line.after ?? ''}` : '_')).join('|') ??
        row.id ??
        `[${row.span}]`,
    )
    .join(' ');

it('shows three lines around an edit, in one column or two', () => {
  expect(sketch()).toBe('[1,16] 17:17 18:18 19:19 20: :20 :21 21:22 22:23 23:24 [24,40]');
  expect(sketch({ split: true })).toContain('19:19|19:19 20:|:20 _|:21 21:22|21:22');
});

it('shows what was revealed, down to the last line, and leaves no gap of a line or two', () => {
  expect(sketch({ revealed: [[26, 40]] })).toMatch(/23:24 24:25 25:26 26:27 [\d: ]+ 40:41$/);
});

it('opens the context around a note', () => {
  expect(sketch({ notes: [{ id: 'note', side: 'after', line: 34 }] })).toMatch(
    /\[24,29] 30:31 .* 33:34 note 34:35 .* \[37,40]$/,
  );
});

it('shows a line ending only where it is what changed', () => {
  const edits = [{ beforeStart: 1, removed: 3, afterStart: 1, added: 3 }];
  const lines = rowsOf({ before: 'a\nb\r\nc\n', after: 'a\r\nB\r\nc', edits }).map(({ lines: [line] }) => line);
  expect(lines.map((line) => line.text + (line.unended ? '!' : ''))).toEqual(['a', 'b', 'c', 'a\r', 'B', 'c!']);
});

it('marks the words that differ, and none in lines that have little in common', () => {
  const marked = (kind, line, opposite) =>
    wordMarks({ kind, text: line, opposite }).map(({ start, end }) => line.slice(start, end));
  expect(marked('added', 'const total = sum(b);', 'const total = add(a);')).toEqual(['sum', 'b']);
  expect(marked('removed', 'const total = add(a);', 'const total = sum(b);')).toEqual(['add', 'a']);
  expect(marked('added', 'return nothing here', 'import something else')).toEqual([]);
});

import { moveLine, parseEdits, touches } from './lines';

// Two lines put in after line 2, line 5 rewritten, lines 8 and 9 removed.
const edits = parseEdits(
  '+++ b\n@@ -2,0 +3,2 @@\n+a\r@@ -1 +1 @@\n+b\n@@ -5 +7 @@ f()\n-c\n+d\n@@ -8,2 +9,0 @@\n-e\n-f\n',
);

it('reads hunk headers, and no content that looks like one', () => {
  expect(edits).toEqual([
    { beforeStart: 3, removed: 0, afterStart: 3, added: 2 },
    { beforeStart: 5, removed: 1, afterStart: 7, added: 1 },
    { beforeStart: 8, removed: 2, afterStart: 10, added: 0 },
  ]);
});

it('follows a line through the edits', () => {
  expect([2, 3, 5, 7, 8, 10].map((line) => moveLine(edits, line))).toEqual([2, 5, 7, 9, 9, 10]);
});

it('counts lines put inside a range as a change to it, and not those put beside it', () => {
  const ranges = [
    [1, 2],
    [2, 3],
    [3, 4],
    [5, 5],
    [6, 7],
    [9, 12],
    [10, 12],
  ];
  expect(ranges.map(([first, last]) => touches(edits, first, last))).toEqual([
    false,
    true,
    false,
    true,
    false,
    true,
    false,
  ]);
});

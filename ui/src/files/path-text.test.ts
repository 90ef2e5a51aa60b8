import { pathToInsert, printedPaths } from './path-text';

it('finds paths with and without a line, and leaves punctuation out', () => {
  const found = printedPaths('See (src/café.ts:12:3), Makefile:4 and ../a.md. Done');
  expect(found.map(({ path, line }) => [path, line])).toEqual([
    ['src/café.ts', 12],
    ['Makefile', 4],
    ['../a.md', undefined],
  ]);
  expect(found[0]).toMatchObject({ start: 5, end: 21 });
});

it('inserts a path that no shell or agent takes for anything else', () => {
  const session = { checkout: '/shop', cwd: '/shop', folder: '/shop/web' };
  expect(pathToInsert(session, 'web/a.ts')).toBe('a.ts ');
  expect(pathToInsert(session, 'web/-rf')).toBe('./-rf ');
  expect(pathToInsert(session, 'docs/a b*.md')).toBe("'/shop/docs/a b*.md' ");
});

import { tokenize } from './tokenize';

const coloured = (path, text) =>
  tokenize(path, text).map((tokens, line) =>
    tokens.map(({ kind, start, end }) => `${kind} ${text.split('\n')[line].slice(start, end)}`),
  );

it('colours each line, also inside what began on an earlier one', () => {
  expect(coloured('src/a.TS', '/* one\nreturn */ return 1;')).toEqual([
    ['comment /* one'],
    ['comment return */', 'keyword return', 'constant 1'],
  ]);
});

it('knows a file by its name where it has no extension, and leaves the unknown plain', () => {
  expect(coloured('docker/Dockerfile', 'FROM node')).toEqual([['keyword FROM']]);
  expect(coloured('notes.unheard-of', 'return 1')).toEqual([]);
});

import { treeRows } from './tree-rows';

const files = ['README.md', 'src/app/cart/a.ts', 'src/app/cart/b.ts', 'src/app/main.ts', 'src/app2'].map((path) => ({
  path,
}));
const sketch = (list, ...closed) => treeRows(list, new Set(closed)).map(({ depth, name }) => ' '.repeat(depth) + name);

it('nests files in their folders, and hides those of a closed one', () => {
  expect(sketch(files)).toEqual(['README.md', 'src', ' app', '  cart', '   a.ts', '   b.ts', '  main.ts', ' app2']);
  expect(sketch(files, 'src/app/')).toEqual(['README.md', 'src', ' app', ' app2']);
});

it('joins folders that hold only each other', () => {
  expect(sketch(files.slice(1, 3))).toEqual(['src/app/cart', ' a.ts', ' b.ts']);
});

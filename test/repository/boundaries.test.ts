import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Linter } from 'eslint';
import { boundaries } from '../../scripts/lint-boundaries.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

function complaintsAbout(file, specifier) {
  const config = {
    files: ['**/*.ts'],
    plugins: { belay: { rules: { boundaries } } },
    rules: { 'belay/boundaries': 'error' },
  };
  return new Linter({ cwd: ROOT }).verify(`import '${specifier}';`, config, path.join(ROOT, file)).length;
}

it.each([
  ['plugins/a/src/index.ts', '@belay/sdk', 0],
  ['host/src/server/app.ts', '../sessions', 0],
  ['host/src/keeper/screen/model.ts', '../protocol', 0],
  ['plugins/a/src/index.ts', '../../b/src/index', 1],
  ['plugins/a/src/index.ts', '@belay/plugin-b', 1],
  ['plugins/a/src/index.ts', 'tapable', 1],
  ['ui/src/app/app.ts', '../../../host/src/state', 1],
  ['sdk/src/index.ts', 'express', 1],
  ['host/src/server/app.ts', '../sessions/launcher', 1],
  ['test/host/a.test.ts', '@belay/host', 1],
])('lint judges %s importing %s', (file, specifier, complaints) => {
  expect(complaintsAbout(file, specifier)).toBe(complaints);
});

it('finds no agent named in the host, the window or the sdk', async () => {
  const plugins = await Promise.all(
    fs.readdirSync(`${ROOT}/dist/plugins`).map((id) => import(`${ROOT}/dist/plugins/${id}/index.mjs`)),
  );
  const agents = plugins.map((each) => each.default).filter(({ agent }) => agent !== false);
  expect(agents).not.toEqual([]);
  // A terminal has a cursor too, so an id counts as a whole string and a name as a whole word.
  const mentions = agents.map(({ id, name }) => new RegExp(`['"\`]${id}['"\`]|\\b${name}\\b`));

  const sources = ['host', 'ui', 'sdk']
    .flatMap((part) => fs.readdirSync(`${ROOT}/${part}/src`, { recursive: true }).map((file) => `${part}/src/${file}`))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const found = sources.flatMap((file) =>
    mentions
      .filter((mention) => mention.test(fs.readFileSync(`${ROOT}/${file}`, 'utf8')))
      .map((mention) => `${file}: ${mention}`),
  );
  expect(found).toEqual([]);
});

// Writes the pages that are derived from declarations. With --print, it prints them as JSON, by path, instead.
import 'reflect-metadata';
import fs from 'node:fs';
import path from 'node:path';
import * as prettier from 'prettier';
import { register } from 'tsx/esm/api';
import { root } from './bundles.js';

register({ tsconfig: path.join(root, 'host/tsconfig.json') });

const PAGES = [
  { name: 'providers', file: 'docs/providers.md', source: 'the plugins' },
  { name: 'cli', file: 'docs/reference/cli.md', source: 'the commands.ts files' },
  { name: 'api', file: 'docs/reference/api.md', source: 'sdk/src/api, host/src/mcp' },
  { name: 'settings', file: 'docs/reference/settings.md', source: 'sdk/src/api' },
];

const texts = {};
for (const { name, file, source } of PAGES) {
  const { page } = await import(`./docs/${name}.js`);
  const filepath = path.join(root, file);
  const notice = `<!-- Written by \`npm run docs\`. Edit ${source} or scripts/docs/${name}.js. -->`;
  texts[file] = await prettier.format(`${notice}\n\n${page}`, {
    ...(await prettier.resolveConfig(filepath)),
    filepath,
  });
}

if (process.argv.includes('--print')) process.stdout.write(JSON.stringify(texts));
else for (const [file, text] of Object.entries(texts)) fs.writeFileSync(path.join(root, file), text);

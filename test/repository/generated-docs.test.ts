import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { operations, settingDefinitions } from '@belay/sdk';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

let pages;
beforeAll(() => {
  // From another folder than npm's, on which no page may depend.
  pages = JSON.parse(
    execFileSync(process.execPath, [`${ROOT}/scripts/docs.js`, '--print'], { cwd: '/', encoding: 'utf8' }),
  );
});

it.each(['providers', 'reference/cli', 'reference/api', 'reference/settings'])(
  'has docs/%s.md as `npm run docs` writes it',
  (name) => expect(fs.readFileSync(path.join(ROOT, `docs/${name}.md`), 'utf8')).toBe(pages[`docs/${name}.md`]),
);

it('leaves no operation or setting out of the reference', () => {
  const missing = (page, texts) => texts.filter((text) => !pages[`docs/reference/${page}.md`].includes(text));
  expect(
    missing(
      'api',
      Object.keys(operations).map((name) => `\n### ${name}\n`),
    ),
  ).toEqual([]);
  expect(
    missing(
      'settings',
      Object.keys(settingDefinitions).map((key) => `\n- \`${key}\` (`),
    ),
  ).toEqual([]);
});

it("gives a command's arguments, choices and flags, and no hidden command", () => {
  const page = pages['docs/reference/cli.md'];
  expect(page).toMatch(/## belay until\n[^#]*- `STATE`: .*`waiting`[^#]*- `--after-turn <n>`: /);
  expect(page).toContain('\n### belay device revoke\n');
  expect(page).not.toContain('__complete');
});

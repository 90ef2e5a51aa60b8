import type { Installation } from '../home';

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

const entry = (id: string) => `/** @type {import('belay/sdk').Plugin} */
export default {
  apiVersion: 1,
  id: '${id}',
  name: '${id.charAt(0).toUpperCase()}${id.slice(1)}',
  binaries: ['${id}'],
  setup: ({ z }) => ({
    // How the CLI is started. Belay refuses any option that \`accepts\` does not name.
    spawn: {
      accepts: ['model', 'prompt'],
      launch: ({ model, prompt }) => ({
        args: [...(model ? ['--model', model] : []), ...(prompt ? ['--', prompt] : [])],
      }),
    },
    // What a screen shows. \`belay screen SESSION --frame\` records one for fixtures/.
    readiness: {
      read({ cursorLine }) {
        if (cursorLine.startsWith('Trust this folder?')) return { state: 'waiting', kind: 'trust' };
        if (cursorLine.startsWith('thinking')) return { state: 'busy' };
        if (cursorLine.startsWith('>')) return { state: 'ready', draft: cursorLine.slice(1).trim() };
      },
    },
    // What a report means. The CLI sends one by running \`$BELAY_HOOK EVENT\` with JSON on stdin.
    activity: {
      parse({ event, payload }) {
        if (event === 'tool') return [{ type: 'toolStarted', tool: z.object({ name: z.string() }).parse(payload).name }];
        if (event === 'stop') return [{ type: 'turnEnded', outcome: 'done' }];
      },
    },
  }),
};
`;

const test = (bin: string) => `import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

const belay = process.env.BELAY_BIN ?? ${JSON.stringify(bin)};

test('passes its recorded cases', () => {
  const check = spawnSync(belay, ['plugin', 'check', import.meta.dirname], { encoding: 'utf8' });
  assert.ifError(check.error);
  assert.equal(check.status, 0, check.stdout + check.stderr);
});
`;

const CASES = {
  launches: [{ request: { model: 'large', prompt: 'Hello' }, args: ['--model', 'large', '--', 'Hello'] }],
  screens: [
    { file: 'screens/trust.txt', expect: { state: 'waiting', kind: 'trust' } },
    { file: 'screens/busy.txt', expect: { state: 'busy' } },
    { file: 'screens/draft.txt', expect: { state: 'ready', draft: 'fix the tests' } },
  ],
  reports: [
    { event: 'tool', payload: { name: 'Bash' }, expect: [{ type: 'toolStarted', tool: 'Bash' }] },
    { event: 'tool', payload: {}, expect: 'throws' },
    { event: 'stop', payload: {}, expect: [{ type: 'turnEnded', outcome: 'done' }] },
  ],
};

/** A new plugin's files. It is JavaScript with checked types, so that it loads with no install and no build. */
export function pluginTemplate(id: string, { bin, sdkTypes }: Installation): Record<string, string> {
  return {
    'package.json': json({
      name: `belay-plugin-${id}`,
      version: '0.1.0',
      type: 'module',
      main: 'index.mjs',
      scripts: { test: 'node --test' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        allowJs: true,
        checkJs: true,
        noEmit: true,
        strict: true,
        skipLibCheck: true,
        module: 'nodenext',
        paths: { 'belay/sdk': [sdkTypes] },
      },
      files: ['index.mjs'],
    }),
    'index.mjs': entry(id),
    'index.test.mjs': test(bin),
    'fixtures/cases.json': json(CASES),
    'fixtures/screens/trust.txt': 'Trust this folder? (y/n)\n',
    'fixtures/screens/busy.txt': '> fix the tests\nthinking...\n',
    'fixtures/screens/draft.txt': '> fix the tests\n',
  };
}

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';

let belay;
beforeEach(() => (belay = new Belay()));
afterEach(() => belay.user.remove());

const write = (file, text) => belay.user.write(path.join(belay.project, file), text);

async function refusal(...words) {
  const { status, stdout, stderr } = await belay.run(...words, '--json');
  const answer = JSON.parse(stdout);
  expect([status, stderr]).toEqual([1, `belay: ${answer.error.message}\n`]);
  return answer;
}

describe('plugin new', () => {
  it('makes a package whose own test passes until the plugin is broken, and starts no host', async () => {
    const { path: folder } = await belay.json('plugin', 'new', 'acme');
    const ownTest = () => spawnSync(process.execPath, ['--test'], { cwd: folder, env: belay.env, encoding: 'utf8' });
    expect(ownTest()).toMatchObject({ status: 0, stdout: expect.stringMatching(/pass 1/) });
    write('acme/index.mjs', belay.user.read(`${folder}/index.mjs`).replace("'thinking'", "'pondering'"));
    expect(ownTest()).toMatchObject({ status: 1, stdout: expect.stringContaining('screens/busy.txt') });
    expect(fs.existsSync(belay.home)).toBe(false);
  });

  it('refuses a bad id, a taken id and an existing folder, and leaves nothing behind', async () => {
    write('mine/notes.txt', 'Mine.');
    belay.dropPlugin('.keep', '');
    fs.symlinkSync('/nowhere', `${belay.home}/plugins/linked`);
    const cases = {
      '../Up': /lower-case/,
      shell: /already has the id/,
      mine: /mine already exists/,
      linked: /plugins\/linked already exists/,
    };
    for (const [id, message] of Object.entries(cases))
      expect((await refusal('plugin', 'new', id, '--link')).error.message).toMatch(message);
    expect(fs.readdirSync(belay.project).sort()).toEqual(['.git', 'README.md', 'mine']);
    expect(fs.readdirSync(`${belay.project}/mine`)).toEqual(['notes.txt']);
  });
});

describe('plugin check', () => {
  const PLUGIN = `export default { apiVersion: 1, id: 'acme', name: 'Acme', binaries: ['acme'], setup: () => ({
    spawn: { accepts: ['model'], launch: ({ model, sessionDir }) => ({ args: ['--model', model, sessionDir] }) },
    readiness: {
      read: (screen) => screen.cursorLine.startsWith('>')
        ? { state: 'ready', draft: screen.cell(screen.cursor.row, 2).dim ? '' : screen.cursorLine.slice(2) }
        : undefined,
      title: (title) => title.slice(2) || undefined,
    },
    activity: { parse({ event, payload }, { memory }) {
      if (event === 'bad') return [{ type: 'nonsense' }];
      if (event === 'tool') return [{ type: 'toolStarted', tool: (memory.tool ??= payload.name.trim()) }];
    } },
  }) };`;
  const request = { model: 'large' };
  const tool = (name) => [{ type: 'toolStarted', tool: name }];
  const pluginWith = (cases) => {
    write('acme/index.mjs', PLUGIN);
    write('acme/fixtures/box.txt', '\uFEFF> Try this\r\nfooter\r\n');
    write('acme/fixtures/log.jsonl', '{"name":"Read"}\n{"name":"Edit"}\n');
    write(
      'acme/fixtures/cases.json',
      typeof cases === 'object' && !Buffer.isBuffer(cases) ? JSON.stringify(cases) : cases,
    );
  };

  it('passes each kind of case', async () => {
    const cases = {
      launches: [
        { request, args: ['--model', 'large', '{dir}'] },
        { request, includes: ['--model', 'large'], excludes: ['small'] },
      ],
      screens: [
        { file: 'box.txt', expect: null },
        { file: 'box.txt', cursor: [0, 2], expect: { state: 'ready', draft: 'Try this' } },
        { file: 'box.txt', cursor: [0, 2], dim: ['Try this'], expect: { state: 'ready', draft: '' } },
      ],
      statuses: [{ body: 'state=working', expect: { state: 'busy' } }],
      titles: [{ title: '* Fix it', expect: 'Fix it' }],
      reports: [
        { event: 'tool', payload: {}, expect: 'throws' },
        { event: 'tool', payload: { name: 'Bash' }, expect: tool('Bash') },
        { event: 'tool', payload: { name: 'Read' }, expect: tool('Bash') },
        { event: 'tool', file: 'log.jsonl', line: 2, memory: {}, expect: tool('Edit') },
        { event: 'other', payload: {}, expect: null },
      ],
    };
    pluginWith(`\uFEFF${JSON.stringify(cases, null, 2).replaceAll('\n', '\r\n')}`);
    const { results } = await belay.json('plugin', 'check', 'acme');
    expect(results.map(({ problem }) => problem)).toEqual(Array(12).fill(null));
  });

  it('fails each kind of case, and says what it got', async () => {
    const failing = [
      ['launches', { request, args: ['--model'] }, /got \["--model","large"/],
      ['launches', { request, includes: ['large', '--model'] }, /lacks/],
      ['launches', { request, excludes: ['large'] }, /holds "large"/],
      ['screens', { file: 'box.txt', expect: { state: 'busy' } }, /got null/],
      ['screens', { file: 'box.txt', cursor: [0, 2], expect: null }, /expected null, got .*ready/],
      ['screens', { file: 'box.txt', dim: ['Absent'], expect: null }, /not on this screen/],
      ['screens', { file: 'gone.txt', expect: null }, /gone\.txt/],
      ['statuses', { body: 'state=done', expect: { state: 'busy' } }, /got .*ready/],
      ['titles', { title: '* Fix it', expect: null }, /got "Fix it"/],
      ['reports', { event: 'tool', payload: { name: 'Bash' }, expect: [] }, /got .*Bash/],
      ['reports', { event: 'other', payload: {}, expect: 'throws' }, /got null/],
      ['reports', { event: 'bad', payload: {}, expect: [] }, /not valid/],
    ];
    const cases = {};
    for (const [list, each] of failing) (cases[list] ??= []).push(each);
    pluginWith(cases);
    const { error, results } = await refusal('plugin', 'check', 'acme');
    expect(error).toEqual({ code: 'plugin_failed', message: expect.stringContaining('fails 12 of its 12') });
    expect(results.map(({ problem }) => problem)).toEqual(failing.map(([, , text]) => expect.stringMatching(text)));
    expect((await belay.run('plugin', 'check', 'acme')).stdout).toContain('FAILED title * Fix it: expected null');
  });

  it.each([
    ['is cut short', '{\n"titles": [', /cases\.json is not valid \(it is not JSON \(line 2/],
    ['misnames a list', '{ "screen": [] }', /"screen"/],
    [
      'misnames an expected field',
      { statuses: [{ body: 'state=done', expect: { state: 'ready', outcom: 'failed' } }] },
      /outcom/,
    ],
    ['is saved as UTF-16', Buffer.from('\uFEFF{}', 'utf16le'), /UTF-8/],
  ])('refuses a cases file that %s', async (_, cases, message) => {
    pluginWith(cases);
    const { error, results = [] } = await refusal('plugin', 'check', 'acme');
    expect([error.message, ...results.map(({ problem }) => problem)].join()).toMatch(message);
  });

  it('refuses a plugin that does not load, or is not there', async () => {
    write('acme.mjs', PLUGIN.replace('launch:', 'lunch:'));
    expect((await refusal('plugin', 'check', 'acme.mjs')).error).toMatchObject({
      code: 'plugin_failed',
      message: expect.stringContaining('spawn.launch'),
    });
    expect((await refusal('plugin', 'check', 'gone')).error.code).toBe('not_found');
  });
});

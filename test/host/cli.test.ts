import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

let belay, stubs, stub;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  belay.dropPlugin(
    'gone.mjs',
    belay.user.read(`${belay.home}/plugins/stub.mjs`).replace("'stub'", "'gone'").replace("'stub-agent'", "'gone-cli'"),
  );
  stub = await stubs.openReady({ name: 'api' });
  await stubs.open({ name: 'twin' });
  await stubs.open({ name: 'twin' });
});
afterAll(() => belay.dispose());

it('prints a session with every field of the contract', async () => {
  expect(await belay.json('show', 'api')).toMatchObject({
    ...{
      id: stub.id,
      name: 'api',
      provider: 'stub',
      project: belay.project,
      cwd: belay.project,
      branch: 'main',
      pid: stub.pid,
    },
    ...{ exitCode: null, conversationId: null, turns: 0, unread: false, state: 'ready', waiting: null, lastTurn: null },
  });
  expect((await belay.run('ls')).stdout).toMatch(new RegExp(`^${stub.id} +api +stub +ready +~/shop$`, 'm'));
});

it('lists providers that are installed and that are not', async () => {
  expect(await belay.json('providers')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: 'stub', version: '1.2.3', rungs: ['spawn', 'readiness', 'activity'] }),
      expect.objectContaining({ id: 'gone', path: null, version: null }),
      expect.objectContaining({ id: 'shell', source: 'built-in', path: '/bin/bash', rungs: ['spawn'] }),
    ]),
  );
});

it.each([
  ['open --provider gone', 1, 'binary_missing', /`gone-cli` is not on PATH.*providers\.gone\.path/],
  ['open --provider shell -- no-such', 1, 'binary_missing', /`no-such`/],
  ['open /no/such --provider stub', 1, 'folder_missing', /\/no\/such does not exist/],
  ['open README.md --provider stub', 1, 'folder_missing', /is a file/],
  ['open --provider stub --effort high', 1, 'unsupported', /Stub does not accept effort/],
  ['open --provider stub --mode wild', 1, 'unsupported', /Choose one of: plan/],
  ['open --provider nope', 1, 'not_found', /Choose one of: .*stub/],
  ['show nope', 1, 'not_found', /"api" \(\w+\)/],
  ['show twin', 1, 'ambiguous', /"twin" \(\w+\), "twin" \(\w+\)/],
  ['config set terminal.fontSize huge', 1, 'invalid_input', /terminal\.fontSize: .*number/],
  ['config set terminal.fontsize 12', 1, 'not_found', /terminal\.fontSize/],
  ['config set appearance.theme dark --project .', 1, 'invalid_input', /every project/],
  ['resume --all --fresh', 2, 'usage', /one session/],
  ['open . extra', 2, 'usage', /after --/],
  ['open --colour red', 2, 'usage', /--colour.*belay open --help/],
  ['until api asleep', 2, 'usage', /starting, ready/],
  ['until api busy --timeout soon', 2, 'usage', /seconds/],
  ['lss', 2, 'usage', /neither a command nor a folder/],
])('refuses `belay %s` in one line, and changes nothing', async (line, status, code, message) => {
  const words = line.split(' ');
  const result = await belay.run(
    ...words.toSpliced(words.includes('--') ? words.indexOf('--') : words.length, 0, '--json'),
  );
  expect(result.status).toBe(status);
  expect(JSON.parse(result.stdout)).toEqual({ error: { code, message: expect.stringMatching(message) } });
  expect(result.stderr).toMatch(/^belay: .+\n$/);
  expect(await belay.call('sessions.list', { all: true })).toHaveLength(3);
  expect(fs.readdirSync(`${belay.home}/sessions`)).toHaveLength(3);
});

it('asks for a missing subcommand in one line', async () => {
  expect(await belay.run('plugin')).toMatchObject({
    status: 2,
    stderr: 'belay: a subcommand is missing. See `belay plugin --help`.\n',
  });
});

it('refuses a prompt that is too long', async () => {
  const { status, stderr } = await belay.run('open', '--provider', 'stub', '--prompt', '-', {
    input: 'x'.repeat(300_000),
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('prompt: Too big')]);
});

it('exits 3 from `until` when the time runs out, for the state or for the turn', async () => {
  expect(await belay.run('until', 'api', 'busy', 'waiting', '--timeout', '0.1')).toMatchObject({ status: 3 });
  expect(await belay.run('until', 'api', 'ready', '--after-turn', '0', '--timeout', '0')).toMatchObject({ status: 3 });
  const waiting = belay.json('until', 'api', 'ready', '--after-turn', '0');
  await stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done' });
  expect(await waiting).toMatchObject({ turns: 1 });
});

it('gets, sets and unsets settings, globally and for a project', async () => {
  const get = (...scope) => belay.json('config', 'get', 'sessions.defaultProvider', ...scope);
  await belay.json('config', 'set', 'sessions.defaultProvider', 'stub');
  await belay.json('config', 'set', 'sessions.defaultProvider', 'gone', '--project', '.');
  expect([await get(), await get('--project', '.')]).toMatchObject([
    { value: 'stub', source: 'global' },
    { value: 'gone', source: 'project' },
  ]);
  expect((await belay.run('open')).stderr).toContain('gone-cli');
  await belay.json('config', 'unset', 'sessions.defaultProvider', '--project', '.');
  expect(await belay.json('config', 'list', '--project', '.')).toContainEqual(await get());
});

it('tells open windows which session to show', async () => {
  const window = await belay.connect();
  await belay.json('focus', 'api');
  await window.when(({ changes }) => changes.some(({ type, id }) => type === 'focusRequested' && id === stub.id));
});

it('adds the folder, hands the browser a link, and prints one of its own', async () => {
  const BROWSER = belay.user.write('browser', '#!/bin/sh\necho "$1" > ~/link.tmp; mv ~/link.tmp ~/link\n', {
    executable: true,
  });
  const docs = belay.user.folder('docs');
  const { stdout } = await belay.run({ cwd: docs, env: { BROWSER } });
  await eventually(() => fs.existsSync(`${belay.user.home}/link`), 'the browser');
  for (const text of [stdout, belay.user.read('link')]) {
    expect(await belay.call('access.redeem', { code: /#code=(\S+)/.exec(text)[1] })).toHaveProperty('token');
  }
  expect(await belay.call('projects.list')).toContainEqual({ path: docs, name: 'docs', open: true });
});

it('has help for every command', async () => {
  const commands = [...(await belay.run('--help')).stdout.split('Commands:')[1].matchAll(/^ {2}(?!help)(\w+)/gm)].map(
    ([, name]) => name,
  );
  const promised =
    'start serve status url restart stop quit open ls show until explain screen keys insert attach focus rename close resume providers plugin config';
  expect(commands).toEqual(expect.arrayContaining(promised.split(' ')));
  expect(await belay.run('until', '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Usage: belay until[^]*--after-turn/),
  });
});

import fs from 'node:fs';
import path from 'node:path';
import { Belay, BIN } from '../rig/belay';
import { Stubs } from '../rig/stub';

const INTEGRATION = `integration: {
  summary: 'Reports the end of each turn.',
  entries: ({ env, version, hookCommand }) => version === '2.0.0' ? [] : [
    { file: env.HOME + '/.stub/agents/belay.json', at: ['name'], set: 'belay' },
    { file: env.HOME + '/hooks.json', at: ['version'], ensure: 1 },
    { file: env.HOME + '/hooks.json', at: ['hooks', 'stop'], add: { command: hookCommand } },
  ],
},`;
const USERS_OWN = '{\n  // Mine.\n  "version": 1,\n  "theme": "dark"\n}\n';

let belay, stubs, plugin;
const inHome = (file) => path.join(belay.user.home, file);
const state = async () => (await belay.call('providers.list', {})).find(({ id }) => id === 'stub').integration;
const dropPlugin = (integration) =>
  belay.dropPlugin('stub.mjs', plugin.replace('activity:', `${integration} activity:`));

beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  plugin = belay.user.read(`${belay.home}/plugins/stub.mjs`);
});
beforeEach(() => {
  dropPlugin(INTEGRATION);
  for (const file of ['.stub', 'hooks.json', `${belay.home}/integrations`])
    fs.rmSync(path.resolve(belay.user.home, file), { recursive: true, force: true });
  belay.user.write('hooks.json', USERS_OWN);
});
afterAll(() => belay.dispose());

it('only shows the change until told yes, tells the windows, and undoes it even with the plugin gone', async () => {
  const window = await belay.connect();
  const shown = await belay.run('integrate', 'stub');
  expect(shown.stdout).toMatch(
    /Create ~\/\.stub\/agents\/belay\.json[^]*Change ~\/hooks\.json[^]*\+.*belay-hook[^]*--yes/,
  );
  expect(belay.user.read('hooks.json')).toBe(USERS_OWN);
  expect(await state()).toEqual({ summary: 'Reports the end of each turn.', installed: false, removable: false });

  const { applied, files } = await belay.json('integrate', 'stub', '--yes');
  expect(applied).toBe(true);
  expect(files.map((file) => belay.user.read(file.path))).toEqual(files.map(({ after }) => after));
  await window.when(({ workspace }) => workspace.providers?.find(({ id }) => id === 'stub').integration.installed);
  expect(await belay.json('integrate', 'stub', '--yes')).toMatchObject({ applied: false, files: [] });

  fs.rmSync(`${belay.home}/plugins/stub.mjs`);
  await belay.call('plugins.list', {});
  await belay.json('integrate', 'stub', '--remove', '--yes');
  expect(belay.user.read('hooks.json')).toBe(USERS_OWN);
  expect(fs.existsSync(inHome('.stub'))).toBe(false);
});

it.each([
  ['y', 'undoes it', true],
  ['', 'Nothing was changed', false],
])('asks in a terminal, and takes the answer "%s"', async (answer, reply, installed) => {
  const args = [process.execPath, BIN, 'integrate', 'stub', '--owner'];
  const session = await belay.open({ provider: 'shell', args });
  expect(await belay.screenShows(session, '[y/N]')).toContain('belay-hook');
  await belay.keys(session, `${answer}\r`);
  await belay.screenShows(session, reply);
  expect(await state()).toMatchObject({ installed, removable: installed });
});

it('refuses a change that is not the one shown', async () => {
  const { digest } = await belay.call('integrations.preview', { provider: 'stub' });
  belay.user.write('hooks.json', '{}');
  await expect(belay.call('integrations.apply', { provider: 'stub', digest })).rejects.toMatchObject({
    code: 'wrong_state',
  });
  expect(belay.user.read('hooks.json')).toBe('{}');
});

it('changes no file when one cannot be parsed', async () => {
  belay.user.write('hooks.json', '{\n"theme" "dark" }');
  const { status, stderr } = await belay.run('integrate', 'stub', '--yes');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/hooks\.json: it is not JSON \(line 2: colon expected\)/),
  ]);
  expect(fs.existsSync(inHome('.stub'))).toBe(false);
  expect(await state()).toMatchObject({ installed: false, removable: false });
});

it("is closed to a session's token", async () => {
  const { env } = await stubs.open();
  const { digest } = await belay.call('integrations.preview', { provider: 'stub' });
  const call = belay.clientWith(() => env.BELAY_TOKEN);
  for (const name of ['integrations.preview', 'integrations.apply', 'integrations.remove'])
    await expect(call(name, { provider: 'stub', digest })).rejects.toMatchObject({ code: 'forbidden' });
});

it.each([
  ['this version needs none', INTEGRATION.replace('2.0.0', '1.2.3'), /Stub 1\.2\.3 needs no integration/, false],
  ['the plugin has none', '', /Stub needs no integration/, false],
  ['an entry is not valid', INTEGRATION.replace("env.HOME + '/hooks", "'hooks"), /entries.*absolute/, true],
  ['the hook throws', INTEGRATION.replace('version ===', 'nothing ==='), /entries: nothing is not defined/, true],
])('says so when %s', async (_, integration, message, isOffered) => {
  dropPlugin(integration);
  await expect(belay.call('integrations.preview', { provider: 'stub' })).rejects.toThrow(message);
  expect((await state()) !== null).toBe(isOffered);
});

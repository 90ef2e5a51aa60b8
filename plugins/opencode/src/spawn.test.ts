import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { spawn } from './spawn';

const SERVER = 'file:///session/belay-opencode/server.mjs';
const TUI = 'file:///session/belay-opencode/tui.mjs';

/** The arguments are in `fixtures/cases.json`. This is about the rest of a launch. */
async function launch(request, usersFiles = {}) {
  const files = {
    list: async (folder) => fs.readdirSync(folder),
    exists: async () => false,
    readText: async (file) => usersFiles[file] ?? (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined),
  };
  const rung = await spawn({ files, pluginDir: fileURLToPath(new URL('..', import.meta.url)) });
  const result = await rung.launch({ cwd: '/shop', sessionDir: '/session', env: {}, memory: {}, args: [], ...request });
  const tui = JSON.parse(result.files['belay-opencode/tui.json']);
  return { ...result, tui, config: JSON.parse(result.env.OPENCODE_CONFIG_CONTENT) };
}

it("adds its module to the user's inline configuration, in place of another session's", async () => {
  const content =
    '{ "share": "disabled", /* mine */ "plugin": ["mine", ["file:///other/belay-opencode/server.mjs", {}]], }';
  const { config } = await launch({ env: { OPENCODE_CONFIG_CONTENT: content } });
  expect(config).toEqual({ share: 'disabled', plugin: ['mine', [SERVER, {}]] });
});

it.each(['{ "share": ', '[]'])('refuses the inline configuration %s rather than drop it', async (content) => {
  await expect(launch({ env: { OPENCODE_CONFIG_CONTENT: content } })).rejects.toThrow('Correct it, or unset it');
});

it("keeps what the paths in the user's TUI configuration point to", async () => {
  const own = { theme: '{file:theme.txt}', plugin: ['./a.mjs', ['../b.mjs', { on: true }], 'from-npm'] };
  const { tui } = await launch(
    { env: { OPENCODE_TUI_CONFIG: 'own/tui.json' } },
    { '/shop/own/tui.json': JSON.stringify(own) },
  );
  expect(tui).toEqual({
    theme: '{file:/shop/own/theme.txt}',
    plugin: ['/shop/own/a.mjs', ['/shop/b.mjs', { on: true }], 'from-npm', TUI],
  });
});

it('says so when the TUI configuration cannot be read', async () => {
  const result = await launch({ env: { OPENCODE_TUI_CONFIG: '/own/tui.json' } }, { '/own/tui.json': '{' });
  expect(result).toMatchObject({
    tui: { plugin: [TUI] },
    notices: [expect.stringContaining('/own/tui.json was left out')],
  });
});

it('gives the effort to a new conversation only', async () => {
  expect((await launch({ effort: 'high' })).config.plugin).toEqual([[SERVER, { variant: 'high' }]]);
  expect((await launch({ effort: 'high', resume: 'ses_1' })).config.plugin).toEqual([[SERVER, {}]]);
});

it.each([{ fork: 'ses_1' }, { args: ['-c'] }, { prompt: '--help me' }, { prompt: 'Look at @README' }])(
  'has the prompt typed for %j',
  async (request) => {
    const { args, typePrompt } = await launch({ prompt: 'Go', ...request });
    expect(typePrompt).toBe(true);
    expect(args).not.toContain('--prompt');
  },
);

it("forgets the source's turns in a fork, whose id is not known yet", async () => {
  const memory = { started: true, shown: 'ses_1', turns: { ses_1: { running: true } } };
  expect((await launch({ fork: 'ses_1', memory })).conversationId).toBeUndefined();
  expect(memory).toEqual({ opening: true });
});

it("marks the card unless opencode is set to ask, and the user's own arguments leave it so", async () => {
  const asking = { '/shop/opencode.json': '{"permission":"ask","agent":{"bold":{"permission":"allow"}}}' };
  expect((await launch({}, asking)).skipsPermissions).toBe(false);
  expect((await launch({ args: ['--auto'] }, asking)).skipsPermissions).toBe(true);
  expect((await launch({ args: ['--agent=bold'] }, asking)).skipsPermissions).toBe(true);
  expect((await launch({})).skipsPermissions).toBe(true);
});

it('refuses a model without its provider, and two first prompts', async () => {
  await expect(launch({ model: 'sonnet' })).rejects.toThrow('provider/model');
  await expect(launch({ prompt: 'One', args: ['--prompt=Two'] })).rejects.toThrow('one first prompt');
});

it("starts anew without the conversation and the prompt in the user's arguments", async () => {
  const { args } = await launch({ anew: true, prompt: 'new', args: ['-c', '--prompt', 'old', '--print-logs'] });
  expect(args).toEqual(['--prompt', 'new', '--print-logs']);
});

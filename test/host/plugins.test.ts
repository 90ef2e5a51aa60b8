import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { STUB_AGENT, Stubs } from '../rig/stub';

/** The example of the public contract, word for word. */
const ACME = fs.readFileSync(new URL('./fixtures/acme.mjs', import.meta.url), 'utf8');

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  belay.user.link('acme', STUB_AGENT);
});
afterEach(() => belay.dispose());

const plugin = (id, rungs) =>
  `export default { apiVersion: 1, id: '${id}', name: '${id}', binaries: ['acme'], setup: (services) => ({
     spawn: { accepts: [], launch: () => ({ args: [] }) }, ${rungs} }) };`;
const notesOf = async ({ id }) =>
  (await belay.json('explain', id)).evidence.filter(({ source }) => source === 'note').map(({ text }) => text);

it("gives the contract's example a card with true state", async () => {
  await belay.start();
  belay.dropPlugin('acme.mjs', ACME);
  const acme = await stubs.next(
    await belay.json('open', '--provider', 'acme', '--model', 'big', '--prompt', '-hi', '--', '--verbose'),
  );
  expect(acme.argv).toEqual(['--model', 'big', '--verbose', '--', '-hi']);
  expect(await belay.json('providers')).toContainEqual(
    expect.objectContaining({
      id: 'acme',
      name: 'Acme',
      source: 'dropped-in',
      path: `${belay.user.bin}/acme`,
      rungs: ['spawn', 'readiness'],
    }),
  );

  await acme.show('Trust this folder?');
  await belay.until(acme, { state: 'waiting', waiting: { kind: 'trust', choices: [] } });
  await acme.show('> ');
  await belay.until(acme, { state: 'ready', turns: 0 });
  await acme.show('thinking');
  await belay.until(acme, { state: 'busy' });
  await acme.show('> ');
  await belay.until(acme, { state: 'ready', turns: 1, unread: true, lastTurn: { outcome: 'done' } });
});

it('follows a plugin that is added, changed and removed, with nobody asking', async () => {
  const window = await belay.connect();
  const acmeIs = (name) =>
    window.when(
      ({ workspace }) => workspace.providers && workspace.providers.find(({ id }) => id === 'acme')?.name === name,
    );
  const file = belay.dropPlugin('acme.mjs', ACME);
  await acmeIs('Acme');
  const acme = await stubs.open({ provider: 'acme' });
  await acme.show('pondering');

  belay.dropPlugin('acme.mjs', ACME.replace("'Acme'", "'Acme 2'").replace('thinking', 'pondering'));
  await acmeIs('Acme 2');
  await belay.until(acme, { state: 'busy' });

  fs.rmSync(file);
  await acmeIs(undefined);
  await belay.keys(acme, 'still running');
  await acme.receives('still running');
});

it('loads a package folder, and follows its entry', async () => {
  belay.dropPlugin('acme/package.json', JSON.stringify({ type: 'module', exports: { '.': './dist/main.js' } }));
  belay.dropPlugin('acme/dist/main.js', ACME);
  const window = await belay.connect();
  await window.when(({ workspace }) => workspace.providers?.some(({ name }) => name === 'Acme'));
  belay.dropPlugin('acme/dist/main.js', ACME.replace("'Acme'", "'Acme 2'"));
  await window.when(({ workspace }) => workspace.providers.some(({ name }) => name === 'Acme 2'));
  expect(await belay.json('plugin', 'list')).toContainEqual({
    id: 'acme',
    path: `${belay.home}/plugins/acme`,
    error: null,
  });
});

it('names what is wrong with each plugin that cannot load, and disturbs no session', async () => {
  const bystander = await stubs.openReady();
  const broken = {
    'throws.mjs': ['throw new Error("no luck")', /no luck/],
    'syntax.mjs': ['export default {', /SyntaxError/],
    'spins.mjs': ['for (;;);', /did not finish within 5 s/],
    'awaits.mjs': ['await new Promise(() => {})', /never finished/],
    'exits.mjs': ['process.exit(0)', /never finished/],
    'imports.mjs': ['import "left-pad"', /left-pad/],
    'future.mjs': [ACME.replace('apiVersion: 1', 'apiVersion: 2'), /apiVersion is 2.*Update Belay/],
    'empty.mjs': ['', /no default export/],
    'twin.mjs': [plugin('shell', ''), /already has the id "shell"/],
    'rungless.mjs': [plugin('rungless', 'spawn: undefined'), /failed in setup.*spawn/],
    'setup.mjs': [plugin('setup', 'x: (() => { for (;;); })()'), /failed in setup: it blocked the host/],
    'common.js': [ACME, /Rename it/],
  };
  for (const [name, [source]] of Object.entries(broken)) belay.dropPlugin(name, source);

  const listed = await belay.json('plugin', 'list');
  for (const [name, [, error]] of Object.entries(broken))
    expect(listed.find(({ path }) => path.endsWith(`/${name}`)).error).toMatch(error);
  await expect(belay.open({ provider: 'throws' })).rejects.toMatchObject({
    code: 'plugin_failed',
    message: expect.stringContaining('no luck'),
  });
  await bystander.show('thinking');
  await belay.until(bystander, { state: 'busy' });
  expect(await belay.json('status')).toEqual(belay.status);
});

it('lists plugins and their errors with no host', async () => {
  belay.dropPlugin('ticking.mjs', `setInterval(() => {}, 1000); ${plugin('ticking', '')}`);
  belay.dropPlugin('throws.mjs', 'throw new Error("no luck")');
  expect(await belay.json('plugin', 'list')).toEqual(
    expect.arrayContaining([
      { id: 'ticking', path: expect.any(String), error: null },
      { id: 'throws', path: expect.any(String), error: expect.stringContaining('no luck') },
    ]),
  );
});

it.each([
  ['throws', '() => { throw new Error("log in first") }', /Plugin bad failed in spawn: log in first/],
  ['answers nonsense', '() => ({ args: [7] })', /args\.0/],
  [
    'writes outside its folder',
    '() => ({ args: [], files: { "../../owner-token": "" } })',
    /outside the session's folder/,
  ],
])('refuses a launch whose plugin %s, and leaves nothing behind', async (_, launch, message) => {
  belay.dropPlugin('bad.mjs', plugin('bad', `spawn: { accepts: [], launch: ${launch} }`));
  await expect(belay.open({ provider: 'bad' })).rejects.toMatchObject({
    code: 'plugin_failed',
    message: expect.stringMatching(message),
  });
  expect(await belay.json('ls', '--all')).toEqual([]);
  expect(await belay.call('projects.list')).toEqual([]);
  expect(fs.readdirSync(`${belay.home}/sessions`)).toEqual([]);
});

it('loses only the one reading when a plugin fails, and says so in explain', async () => {
  const rungs = `
    readiness: { read({ cursorLine }) { if (cursorLine === 'boom') throw new Error('cannot read'); return { state: cursorLine }; } },
    activity: { parse: ({ event }) => (event === 'slow' ? new Promise(() => {}) : undefined) }`;
  belay.dropPlugin('flaky.mjs', plugin('flaky', rungs));
  const flaky = await stubs.open({ provider: 'flaky' });
  await flaky.show('boom');
  await belay.screenShows(flaky, 'boom');
  await flaky.run('"$BELAY_HOOK" slow; "$BELAY_HOOK" odd; echo "{" | "$BELAY_HOOK" torn');
  await flaky.report({ type: 'titleChanged', title: 'heard' });
  await belay.until(flaky, { name: 'heard' });
  await flaky.show('busy');
  await belay.until(flaky, { state: 'busy' });

  expect(await notesOf(flaky)).toEqual(
    expect.arrayContaining([
      'Plugin flaky failed in readiness.read: cannot read',
      'A report was skipped: Plugin flaky failed in activity.parse: it did not answer within 3 s',
      'A report of odd was not recognised.',
      'A report was skipped: its payload is not JSON',
    ]),
  );
});

it('gives a plugin its services, and keeps its notes on a session across a restart', async () => {
  const rungs = `
    spawn: { accepts: [], async launch({ env, memory }) {
      memory.count = 10;
      const { stdout } = await services.run('cat', [], { env, input: services.z.string().parse('piped') });
      return { args: [stdout, services.dataDir, String(await services.files.exists('/no/such'))], env: { LANG: null, ADDED: 'yes' } };
    } },
    activity: { parse: (_, { memory }) => [{ type: 'titleChanged', title: 'report ' + ++memory.count }] }`;
  belay.dropPlugin('served.mjs', plugin('served', rungs));
  const served = await stubs.open({ provider: 'served' });
  expect(served.argv).toEqual(['piped', `${belay.home}/plugin-data/served`, 'false']);
  expect([served.env.ADDED, served.env.LANG]).toEqual(['yes', undefined]);

  await served.run('"$BELAY_HOOK"');
  await belay.until(served, { name: 'report 11' });
  await belay.killHost();
  await served.run('"$BELAY_HOOK"');
  expect(await belay.json('show', served.id)).toMatchObject({ name: 'report 12' });
});

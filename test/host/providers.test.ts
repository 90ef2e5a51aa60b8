import Sqlite from 'better-sqlite3';
import { Belay } from '../rig/belay';
import { STUB_AGENT, Stubs } from '../rig/stub';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

function changePlugin(from, to) {
  belay.dropPlugin('stub.mjs', belay.user.read(`${belay.home}/plugins/stub.mjs`).replace(from, to));
}

const described = async () => (await belay.json('providers')).find(({ id }) => id === 'stub');
const refused = (message) => ({ code: 'unsupported', message: expect.stringMatching(message) });

it('refuses a CLI that is too old, lists the other copies, and runs the one that the user picks', async () => {
  changePlugin('setup:', "versions: { minimum: '1.10.0' }, setup:");
  const newer = belay.user.write('new/stub-agent', `#!/bin/sh\nSTUB_VERSION=1.10.2 exec '${STUB_AGENT}' "$@"\n`, {
    executable: true,
  });
  belay.user.write('.bashrc', 'PATH=$PATH:~/new\n');

  expect(await described()).toMatchObject({
    version: '1.2.3',
    problem: expect.stringContaining('1.10.0'),
    otherCopies: [{ path: newer, version: '1.10.2' }],
  });
  await expect(stubs.open()).rejects.toMatchObject(refused(/1\.2\.3 is too old.*providers\.stub\.path/));
  await belay.json('config', 'set', 'providers.stub.path', '~/new/stub-agent');
  expect((await stubs.open()).env.STUB_VERSION).toBe('1.10.2');
});

it('narrows what a provider accepts by its version, and gives each gap its reason', async () => {
  changePlugin('launch:', 'lacks: ({ version }) => ({ model: `Version ${version} has one model.` }), launch:');
  changePlugin('setup:', "notes: { effort: 'It always tries hard.' }, setup:");
  const { accepts, capabilities } = await described();
  expect(accepts).not.toContain('model');
  expect(capabilities).toEqual(
    expect.arrayContaining([
      { name: 'model', available: false, note: 'Version 1.2.3 has one model.' },
      { name: 'effort', available: false, note: 'It always tries hard.' },
      { name: 'resume', available: true, note: null },
    ]),
  );
  await expect(stubs.open({ model: 'large' })).rejects.toMatchObject(
    refused(/does not accept model\. Version 1\.2\.3 has one model/),
  );
});

it('opens and resumes from a preset, under what the launch names itself', async () => {
  const preset = {
    provider: 'stub',
    model: 'small',
    skipPermissions: true,
    args: ['--local'],
    env: { ENDPOINT: 'http://localhost' },
  };
  await belay.json('config', 'set', 'presets.local', JSON.stringify(preset));
  const session = await belay.json('open', '--preset', 'local', '--model', 'large');
  expect(session).toMatchObject({ provider: 'stub', preset: 'local', model: 'large', skipPermissions: true });
  expect(await stubs.next(session)).toMatchObject({ argv: ['--model', 'large', '--local'], env: preset.env });

  await belay.json('close', session.id);
  await belay.json('resume', session.id);
  expect((await stubs.next(session)).env).toMatchObject(preset.env);
  expect((await belay.run('open', '--preset', 'remote')).stderr).toMatch(/no preset "remote".*local/);
  expect((await belay.run('config', 'set', 'presets.bad', '{"model":"x"}')).stderr).toMatch(/presets\.bad: provider/);
});

it('forks a conversation into a new card, and warns while two cards hold one', async () => {
  changePlugin("'resume']", "'resume', 'fork']");
  changePlugin(/launch: [^]*?\}\),/, "launch: ({ fork }) => ({ args: fork ? ['--fork', fork] : [] }),");
  const first = await stubs.openReady();
  expect((await belay.run('fork', first.id)).stderr).toContain('no conversation');
  const conversation = { type: 'conversationChanged', conversationId: 'c-1' };
  await first.report(conversation);
  await belay.until(first, { conversationId: 'c-1' });

  const second = await stubs.next(await belay.json('fork', first.id));
  expect(second.argv).toEqual(['--fork', 'c-1']);
  await second.report(conversation);
  await belay.until(first, { sharesConversationWith: [second.id] });
  await belay.until(second, { sharesConversationWith: [first.id] });
  await belay.json('close', second.id);
  await belay.until(first, { sharesConversationWith: [] });
});

it('keeps only the touched files that lie in the project', async () => {
  const stub = await stubs.open();
  await stub.report(
    { type: 'filesTouched', paths: ['a.ts', '/etc/passwd', '../x', 'b.ts'] },
    { type: 'filesTouched', paths: ['a.ts'] },
  );
  await belay.until(stub, { filesTouched: [`${belay.project}/b.ts`, `${belay.project}/a.ts`] });
});

it("reads a report before the entry that followed it in a CLI's store, though it came during the poll", async () => {
  const store = `${belay.user.home}/store`;
  changePlugin('setup: ()', 'setup: ({ files, run })');
  // The whole turn happens while the store is being read: its prompt is reported, and its end is stored.
  changePlugin(
    'activity: {',
    `activity: { async poll({ memory, sessionDir }) {
       if (memory.seen || !(await files.exists('${store}'))) return [];
       const input = JSON.stringify({ events: [{ type: 'promptSubmitted' }] });
       const script = '[ -s ${store} ] || { echo ended > ${store}; ${belay.home}/bin/belay-hook belay; }';
       await run('/bin/sh', ['-c', script], { input, env: { PATH: '/usr/bin:/bin', BELAY_SPOOL: sessionDir + '/spool' } });
       memory.seen = true;
       return [{ type: 'turnEnded', outcome: 'failed' }];
     },`,
  );
  const stub = await stubs.open();
  belay.user.write(store, '');
  await stub.show('> ');
  await belay.until(stub, { turns: 1 });
  await stub.report({ type: 'titleChanged', title: 'Later' });
  await belay.until(stub, { name: 'Later' });
  expect((await belay.run('explain', stub.id)).stdout).toMatch(/promptSubmitted.*turnEnded/s);
});

it("polls a CLI's own database, and loses only a reading while it is locked or changed", async () => {
  const file = `${belay.user.home}/foreign.db`;
  const database = new Sqlite(file).exec('CREATE TABLE events (json TEXT)');
  belay.onDispose(() => database.close());
  changePlugin('setup: ()', 'setup: ({ query })');
  changePlugin(
    'activity: {',
    `activity: { async poll({ memory }) {
       const rows = await query('${file}', 'SELECT rowid, json FROM events WHERE rowid > ?', [memory.seen ?? 0]);
       memory.seen = rows.at(-1)?.rowid ?? memory.seen;
       return rows.map(({ json }) => JSON.parse(json));
     },`,
  );
  const add = (event) => database.prepare('INSERT INTO events VALUES (?)').run(JSON.stringify(event));
  const stub = await stubs.open();
  add({ type: 'promptSubmitted' });
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy' });

  for (const [harm, cure, note] of [
    ['BEGIN EXCLUSIVE', 'COMMIT', 'database is locked'],
    ['ALTER TABLE events RENAME TO moved', 'ALTER TABLE moved RENAME TO events', 'no such table'],
  ]) {
    database.exec(harm);
    await belay.clientWith(() => stub.env.BELAY_TOKEN)('sessions.report', { events: [] });
    expect((await belay.run('explain', stub.id)).stdout).toContain(`activity.poll: ${note}`);
    database.exec(cure);
  }
  add({ type: 'turnEnded', outcome: 'failed' });
  await belay.until(stub, { turns: 1, lastTurn: { outcome: 'failed' } });
});

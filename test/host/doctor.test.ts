import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Belay, BIN } from '../rig/belay';
import { STUB_AGENT, Stubs } from '../rig/stub';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

/** The findings by name. It also holds every run to the exit status, the error and a fix for whatever is not well. */
async function doctor(options = {}) {
  const { status, stdout } = await belay.run('doctor', '--json', options);
  const { checks, error } = JSON.parse(stdout);
  const hasFailed = checks.some(({ verdict }) => verdict === 'failed');
  expect([status, error?.code]).toEqual(hasFailed ? [1, 'broken_install'] : [0, undefined]);
  expect(checks.filter(({ verdict, fix }) => verdict !== 'ok' && !fix)).toEqual([]);
  return Object.fromEntries(checks.map((check) => [check.name, check]));
}
const finding = (verdict, message, fix) => ({
  verdict,
  message: expect.stringMatching(message),
  ...(fix && { fix: expect.stringMatching(fix) }),
});
const changePlugin = (from, to) =>
  belay.dropPlugin('stub.mjs', belay.user.read(`${belay.home}/plugins/stub.mjs`).replace(from, to));

function addNewerCopy() {
  const script = `#!/bin/sh\nSTUB_VERSION=1.10.2 exec '${STUB_AGENT}' "$@"\n`;
  belay.env.PATH += `:${path.dirname(belay.user.write('new/stub-agent', script, { executable: true }))}`;
}

it('passes a sound machine, and starts and writes nothing', async () => {
  addNewerCopy();
  const findings = await doctor();
  for (const name of ['node', 'home', 'native modules', 'database', 'port', 'git', 'plugins', 'provider shell'])
    expect(findings[name].verdict).toBe('ok');
  expect(findings).toMatchObject({
    host: { verdict: 'absent' },
    keeper: { verdict: 'absent' },
    browser: finding('absent', /no display/, /belay url/),
    gh: { name: 'gh' },
    sandbox: { name: 'sandbox' },
    'provider stub': finding('warning', /^1\.2\.3 at .*Also on PATH: 1\.10\.2/, /providers\.stub\.path .*new/),
  });
  expect(fs.readdirSync(belay.home)).toEqual(['plugins']);
});

it('names every fault at once, each with its fix', async () => {
  const squatter = net.createServer().listen(0, '127.0.0.1');
  belay.onDispose(() => squatter.close());
  await once(squatter, 'listening');
  belay.user.write(`${belay.home}/port`, String(squatter.address().port));
  belay.user.write(`${belay.home}/owner-token`, 'secret');
  new Sqlite(`${belay.home}/belay.db`).exec('PRAGMA user_version = 999').close();
  belay.dropPlugin('broken.mjs', 'export default {');
  changePlugin('setup:', "versions: { minimum: '1.10.0' }, setup:");

  expect(await doctor({ env: { PATH: belay.user.bin } })).toMatchObject({
    home: finding('failed', /open to other users/, /chmod 600/),
    database: finding('failed', /newer Belay \(format 999/, /^Update Belay/),
    port: finding('failed', /is taken/, /BELAY_PORT/),
    git: finding('failed', /not on PATH/, /Install git/),
    'plugin broken': finding('failed', /SyntaxError/, /broken\.mjs/),
    'provider stub': finding('failed', /1\.2\.3 is too old/, /^Update it/),
  });

  belay.user.write(`${belay.home}/belay.db`, 'This is no database, though it is long enough to be taken for one.');
  const { status, stdout, stderr } = await belay.run('doctor');
  expect(stdout).toMatch(/^FAILED +database .*not a database.*\n +→ The next start sets it aside/m);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^belay: These checks failed: home, database.*\n$/)]);
});

it('still reports where the native modules are missing and the home is a file', async () => {
  const copy = belay.user.folder('copy');
  for (const part of ['package.json', 'host/bin', 'dist/cli'])
    fs.cpSync(path.resolve(BIN, '../../..', part), path.join(copy, part), { recursive: true });
  belay.bin = path.join(copy, 'host/bin/belay.js');
  belay.env.BELAY_HOME = `${belay.project}/README.md`;
  const findings = await doctor().finally(() => (belay.bin = BIN));
  expect(findings).toMatchObject({
    home: finding('failed', /not a folder/, /BELAY_HOME/),
    'native modules': finding('failed', /node-pty is missing/, /npm install/),
  });
});

it('shows a running host with the readings that failed, and then the keeper and settings that it left', async () => {
  changePlugin('title: (title) => title', 'title: (title) => title.missing.field');
  const stub = await stubs.openReady();
  expect((await doctor()).readings.verdict).toBe('ok');
  await stub.write('\x1b]0;One\x07\r\nthinking');
  await belay.until(stub, { state: 'busy' });
  expect(await doctor()).toMatchObject({
    host: finding('ok', String(belay.status.pid)),
    keeper: finding('ok', /Process \d+/),
    port: finding('ok', /held by the host/),
    database: finding('ok', /Format \d/),
    'readings stub': finding('warning', /^readiness\.title failed once.*'field'/),
  });

  await belay.call('settings.set', { key: 'providers.stub.path', value: '/nowhere/stub' });
  await belay.call('settings.set', { key: 'desktop.browser', value: '/nowhere/browser' });
  await belay.json('stop');
  belay.user.folder(`${belay.home}/set-aside/database-earlier`);
  expect(await doctor({ env: { DISPLAY: 'unused' } })).toMatchObject({
    browser: finding('failed', /nowhere\/browser/, /config unset/),
    'damaged database': finding('warning', /database-earlier/, /^Restore a backup/),
    keeper: finding('ok', /without a host/),
    port: finding('ok', /is free/),
    'provider stub': finding('failed', /nowhere\/stub is not an executable/, /config set/),
  });
});

it('prints the rung table with each gap, limit and other copy', async () => {
  addNewerCopy();
  changePlugin(
    'setup:',
    "versions: { minimum: '1.10.0' }, notes: { effort: 'It always tries.', mode: 'Only plan.' }, setup:",
  );
  const { stdout } = await belay.run('providers');
  expect(stdout).toMatch(/^ +spawn +readiness +activity .*model +effort +mode/);
  expect(stdout).toMatch(/^stub +yes +yes +yes .*yes +no +yes\* /m);
  const remarks = /^stub: Stub 1\.2\.3 at .*\n( {2}.*\n)+/m.exec(stdout)[0];
  for (const remark of [
    'is too old',
    'Another copy: 1.10.2 at ~/new',
    'no tested version',
    'No effort: It always tries.',
    '  mode: Only plan.',
  ])
    expect(remarks).toContain(remark);
});

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

let belay;
beforeEach(() => (belay = new Belay()));
afterEach(() => belay.dispose());

const KEY = 'sk-acme-api03-Zq8PlantedKey7Lm';
const PLAIN_KEY = 'correct horse battery';
const WORDS = 'The merger closes on Friday';

it('holds versions, checks and log tails, and no planted token, key or conversation', async () => {
  const stubs = new Stubs(belay);
  Object.assign(belay.env, { ACME_API_KEY: KEY, OTHER_PASSWORD: PLAIN_KEY });
  // A careless plugin, which logs secrets and quotes the screen in what it throws.
  const careless = belay.user
    .read(`${belay.home}/plugins/stub.mjs`)
    .replace('setup: ()', 'setup: ({ log })')
    .replace('title || undefined', '{ if (title) { log.warn(title); throw new Error(title); } }');
  belay.dropPlugin('stub.mjs', careless);
  belay.dropPlugin('broken.mjs', `throw new TypeError('${KEY} ${WORDS}');`);
  await belay.call('settings.set', { key: 'providers.stub.env', value: { STUB_KEY: KEY } });
  const stub = await stubs.openReady({ name: WORDS, prompt: WORDS });
  const secrets = [belay.ownerToken, stub.env.BELAY_TOKEN, KEY, PLAIN_KEY, WORDS];
  await stub.write(`\x1b]0;${secrets.join(' ')}\x07\r\n${WORDS}\r\nthinking`);
  await belay.until(stub, { state: 'busy' });
  const [hostLog, keeperLog] = ['host.log', 'keeper.log'].map((name) => `${belay.home}/logs/${name}`);
  for (const secret of secrets) expect(belay.user.read(hostLog)).toContain(secret);
  fs.writeFileSync(keeperLog, `2026-01-02T03:04:05.678Z RangeError: ${secrets}\n    at read (node:fs:1:2)\n${WORDS}\n`);

  const { path } = await belay.json('report').finally(() => fs.truncateSync(keeperLog));
  const read = (...names) =>
    execFileSync('tar', ['-xzOf', path, ...names.map((name) => `belay-report/${name}`)]).toString();
  for (const secret of [...secrets, belay.user.home]) expect(read()).not.toContain(secret);

  expect(path).toMatch(/shop\/belay-report-.*\.tar\.gz$/);
  expect(JSON.parse(read('versions.json'))).toMatchObject({
    host: { version: belay.status.version },
    node: process.versions.node,
  });
  expect(JSON.parse(read('checks.json'))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'git', verdict: 'ok' }),
      expect.objectContaining({ name: 'plugin broken', verdict: 'failed' }),
      expect.objectContaining({ name: 'readings stub', message: expect.stringMatching(/^readiness.title failed/) }),
    ]),
  );
  expect(read('host.log')).toMatch(/a plugin did not load.*dist\/host\/host\.js:\d+[^]*the host is up/);
  expect(read('keeper.log')).toBe('2026-01-02T03:04:05.678Z RangeError\nread node:fs:1:2\n');
});

it('starts no host, and makes no home', async () => {
  const { files } = await belay.json('report', 'mine.tar.gz');
  expect(files).toEqual(['versions.json', 'checks.json', 'host.log', 'keeper.log']);
  expect([fs.existsSync(`${belay.project}/mine.tar.gz`), fs.existsSync(belay.home)]).toEqual([true, false]);
});

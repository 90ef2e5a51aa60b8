import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { isAlive } from '../rig/waiting';
import { follow, RESTORE_DATABASE, RESTORE_HOME } from './manual';

let belay, stubs, file;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  file = path.join(belay.user.home, 'my backup.tar.gz');
});
afterEach(() => belay.dispose());

const setSize = (value) => belay.call('settings.set', { key: 'terminal.fontSize', value });
const size = async () => (await belay.call('settings.get', { key: 'terminal.fontSize' })).value;

it('backs up a Belay that is being written to, and restores it as the manual says', async () => {
  const stub = await stubs.openReady({ name: 'api' });
  await setSize(15);
  await belay.call('settings.set', { key: 'devices.origin', value: 'https://belay.test' });
  const [, code] = (await belay.call('devices.pair', { name: 'Lost phone' })).url.split('#code=');
  await belay.call('devices.redeem', { code, name: 'Android' });
  const login = belay.user.write(`${belay.home}/profiles/work/login.json`, 'login');
  fs.symlinkSync(belay.project, `${belay.home}/profiles/work/shared`);
  let isDone = false;
  const writing = (async () => {
    for (let count = 0; !isDone; count++)
      await belay.call('sessions.rename', { session: stub.id, name: `api ${count}` });
  })();
  expect(await belay.json('backup', file).finally(() => (isDone = true))).toMatchObject({ path: file });
  await writing;
  expect(fs.statSync(file).mode & 0o077).toBe(0);
  expect(execFileSync('tar', ['-tzf', file], { encoding: 'utf8' })).not.toMatch(/owner-token|^run|^logs|README/m);

  await setSize(20);
  await belay.call('devices.revoke', { device: 'Lost phone' });
  fs.rmSync(login);
  await follow(belay, RESTORE_HOME, { BACKUP: file });
  expect(await size()).toBe(15);
  expect(await belay.call('devices.list', {})).toEqual([]);
  expect(await belay.call('sessions.show', { session: stub.id })).toMatchObject({ state: 'parked' });
  expect([belay.user.read(login), fs.readlinkSync(`${belay.home}/profiles/work/shared`)]).toEqual([
    'login',
    belay.project,
  ]);
  await stubs.next(await belay.call('sessions.resume', { session: stub.id }));
});

itLong(
  'restores nothing over an agent in mid-turn or from a bad file, and keeps each home that it replaces',
  async () => {
    const stub = await stubs.openReady({ name: 'api' });
    await belay.json('backup', file);
    await setSize(20);
    await stub.show('thinking');
    await belay.until(stub, { state: 'busy' });
    const kept = () => fs.readdirSync(path.dirname(belay.home)).filter((name) => name.includes('.replaced.'));
    await expect(follow(belay, RESTORE_HOME, { BACKUP: file })).rejects.toThrow('"api"');
    for (const steps of [RESTORE_HOME, RESTORE_DATABASE])
      await expect(follow(belay, steps, { BACKUP: `${file}.typo` })).rejects.toThrow('.typo');
    expect([kept(), await size(), isAlive(stub.pid)]).toEqual([[], 20, true]);

    await belay.json('quit', '--force');
    await follow(belay, RESTORE_HOME, { BACKUP: file });
    await follow(belay, RESTORE_HOME, { BACKUP: file, BELAY_HOME: `${belay.home}/` });
    expect(kept()).toHaveLength(2);
  },
);

itLong('refuses an empty home, and a file that exists, has no folder or lies in the home', async () => {
  const refusal = async (target) => JSON.parse((await belay.run('backup', target, '--json')).stdout).error?.code;
  expect(await refusal(file)).toBe('not_found');
  await belay.start();
  belay.user.write(file, 'mine');
  const targets = [file, `${belay.user.home}/nowhere/b.tgz`, `${belay.home}/b.tgz`];
  expect(await Promise.all(targets.map(refusal))).toEqual(['conflict', 'folder_missing', 'invalid_input']);
  expect(belay.user.read(file)).toBe('mine');
});

it('sets a damaged database aside and names it, and a copy then brings the running agent back', async () => {
  const stub = await stubs.openReady({ name: 'api' });
  await belay.json('backup', file);
  await belay.killHost();
  const database = `${belay.home}/belay.db`;
  fs.writeFileSync(database, 'This is no database, though it is long enough to be taken for one.');
  fs.truncateSync(`${database}-wal`, 20);
  const damaged = [database, `${database}-wal`].map((each) => fs.readFileSync(each));

  const { status, stdout, stderr } = await belay.run('ls', '--json');
  const [, folder] = /damaged database was set aside in (\S+),/.exec(stderr);
  expect([status, stdout]).toEqual([0, '[]\n']);
  expect(['belay.db', 'belay.db-wal'].map((name) => fs.readFileSync(path.join(folder, name)))).toEqual(damaged);
  expect((await belay.call('upkeep.status', {})).damagedDatabases).toEqual([folder]);

  execFileSync('tar', ['-xzf', file, 'belay.db'], { cwd: belay.user.home });
  await follow(belay, RESTORE_DATABASE, { BACKUP: `${belay.user.home}/belay.db` });
  expect(await belay.call('sessions.list', {})).toMatchObject([{ name: 'api', pid: stub.pid }]);
  expect(isAlive(stub.pid)).toBe(true);
});

import fs from 'node:fs';
import { expectAccessible } from '../rig/axe';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { eventually, isAlive } from '../rig/waiting';
import { Forge } from './forge';
import { installIn } from './installed';

let belay, stubs;
beforeEach(() => (stubs = new Stubs((belay = new Belay()))));
afterEach(() => belay.dispose());

describeInBrowser('an upgrade', (browser) => {
  it('is named until a restart, which keeps the agent and reloads the window; the keeper goes with its last terminal', async () => {
    const root = belay.user.folder('installed');
    const setVersion = (version) =>
      belay.user.write(`${root}/package.json`, JSON.stringify({ type: 'module', version }));
    installIn(belay, root);
    setVersion('1.9.0');
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    const { page } = window;
    const { keeperPid } = belay.status;
    setVersion('1.9.0');
    expect((await belay.run('ls')).stderr).toBe('');

    setVersion('1.10.0');
    fs.appendFileSync(`${root}/dist/host/keeper.js`, '// Newer.\n');
    expect((await belay.run('show', 'nobody')).stderr).toMatch(
      /^belay: There is no session.* an older Belay \(1\.9\.0\) than this command \(1\.10\.0\)\. `belay restart`.*\n$/,
    );
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await page.getByRole('button', { name: 'A restart is due' }).waitFor();

    const reloaded = page.waitForEvent('load');
    const { stdout, stderr } = await belay.run('restart');
    expect([stdout, stderr]).toEqual([expect.stringMatching(`1.10.0 .*keeper ${keeperPid}.*\n.*outdated`), '']);
    await reloaded;
    const sign = page.getByRole('button', { name: 'The keeper is outdated' });
    await sign.waitFor();
    expect(await belay.call('sessions.list', {})).toMatchObject([{ pid: stub.pid, state: 'ready' }]);

    await belay.call('sessions.close', { session: stub.id });
    await sign.waitFor({ state: 'detached' });
    expect(isAlive(keeperPid)).toBe(false);
    await stubs.openReady();
  });

  itLong('is looked for only once that is turned on, and shown with its changes as text', async () => {
    const forge = new Forge(belay);
    const clone = forge.clone();
    installIn(belay, clone);
    for (const subject of ['Mend a race in the keeper', 'Show <b>bold</b> as text']) forge.release('1.1.0', subject);
    belay.user.folder(`${belay.home}/set-aside/database-2026-01-02-abcdef`);
    const window = await browser.open(belay);
    await window.page.getByRole('button', { name: 'A damaged database was set aside' }).click();
    await window.dialog.getByText('database-2026-01-02-abcdef').waitFor();
    expect(fs.existsSync(`${clone}/.git/FETCH_HEAD`)).toBe(false);

    await belay.call('settings.set', { key: 'updates.checkDaily', value: true });
    await window.dialog.getByText('Show <b>bold</b> as text').waitFor();
    await expectAccessible(window.page);
    await window.shot('upkeep');

    fs.renameSync(forge.folder, `${forge.folder}.moved`);
    await window.submit('Check for updates');
    await window.dialog.getByRole('alert').filter({ hasText: 'git fetch failed' }).waitFor();
  });
});

itLong('replaces an outdated keeper with no terminal at once, and has the doctor name an outdated host', async () => {
  const root = belay.user.folder('installed');
  installIn(belay, root);
  const stub = await stubs.openReady();
  for (const bundle of ['host', 'keeper']) fs.appendFileSync(`${root}/dist/host/${bundle}.js`, '// Newer.\n');
  const { checks } = await belay.json('doctor');
  expect(checks.find(({ name }) => name === 'host')).toMatchObject({
    verdict: 'warning',
    fix: expect.stringMatching(/restart/),
  });

  await belay.killHost();
  stub.exit();
  await eventually(() => !isAlive(stub.pid), 'the agent to end');
  await belay.json('start');
  await eventually(async () => !(await belay.call('host.status', {})).keeperOutdated, 'a new keeper');
  expect(isAlive(belay.status.keeperPid)).toBe(false);
  expect(await belay.call('sessions.show', { session: stub.id })).toMatchObject({ state: 'exited' });
});

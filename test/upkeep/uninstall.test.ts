import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { itLong } from '../rig/needs';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';
import { isAlive } from '../rig/waiting';

const INTEGRATION = `integration: {
  summary: 'Reports the end of each turn.',
  entries: ({ env, hookCommand }) => [{ file: env.HOME + '/hooks.json', at: ['stop'], add: { command: hookCommand } }],
},`;
const USERS_OWN = '{\n  "theme": "dark"\n}\n';

let belay, stubs, repos;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
});
afterEach(() => belay.dispose());

it('previews, then removes what Belay made, and leaves unsaved work and what is not its own', async () => {
  const { project, user, home } = belay;
  belay.dropPlugin('stub.mjs', user.read(`${home}/plugins/stub.mjs`).replace('activity:', `${INTEGRATION} activity:`));
  user.write('hooks.json', USERS_OWN);
  const { digest } = await belay.call('integrations.preview', { provider: 'stub' });
  await belay.call('integrations.apply', { provider: 'stub', digest });
  await belay.json('desktop', 'install');
  const [clean, edited, ahead] = [
    await repos.worktree('clean'),
    await repos.worktree('edited'),
    await repos.worktree('ahead'),
  ];
  repos.write(edited, 'notes.txt', 'unsaved');
  repos.commit(ahead, { 'feature.txt': 'unpushed' });
  repos.git(project, 'worktree', 'add', `${user.home}/mine`);
  for (const ref of ['turns/one/1', 'removed/of-another-home'])
    repos.git(project, 'update-ref', `refs/belay/${ref}`, 'HEAD');
  const stub = await stubs.openReady({ name: 'api', cwd: clean });
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy' });
  const before = repos.stateOf(project);

  const { stdout } = await belay.run('uninstall');
  expect(stdout).toMatch(/sessions:\n {2}api\nRemoves:\n.*clean\n.*refs\/belay.*\n.*hooks\.json\n[^]*\.desktop/);
  expect(stdout).toMatch(/Leaves[^]*edited: untracked files \(notes\.txt\)[^]*--yes/);
  expect(await belay.run('uninstall', '--yes')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"api".*--force/),
  });
  expect([repos.stateOf(project), isAlive(stub.pid)]).toEqual([before, true]);

  const { launcher } = await belay.json('uninstall', '--yes', '--force');
  expect(launcher.length).toBeGreaterThan(0);
  expect([home, clean, ...launcher].filter((file) => fs.existsSync(file))).toEqual([]);
  expect([stub.pid, belay.status.pid, belay.status.keeperPid].filter(isAlive)).toEqual([]);
  expect(user.read('hooks.json')).toBe(USERS_OWN);
  expect([repos.read(edited, 'notes.txt'), repos.read(ahead, 'feature.txt')]).toEqual(['unsaved', 'unpushed']);
  expect(repos.git(project, 'for-each-ref', '--format=%(refname:lstrip=2)').split('\n')).toEqual([
    'removed/of-another-home',
    ...['ahead', 'edited', 'main', 'mine'],
  ]);
  expect(fs.existsSync(`${user.home}/mine/README.md`)).toBe(true);
});

itLong(
  "leaves other files in its home, and refuses from one of its sessions and for the user's own folder",
  async () => {
    const stub = await stubs.openReady();
    expect(await stub.run('"$BELAY_BIN" uninstall --yes --owner')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/outside Belay/),
    });
    const inOwnFolder = await belay.run('uninstall', '--yes', { env: { BELAY_HOME: belay.user.home } });
    expect(inOwnFolder).toMatchObject({ status: 1, stderr: expect.stringMatching(/your own files/) });

    const [launcher] = (await belay.json('desktop', 'install')).files;
    const mine = ['backups/march.tar.gz', 'bin/deploy', 'notes.txt', 'sessions/monday.md'];
    for (const name of mine) belay.user.write(`${belay.home}/${name}`, 'mine');
    const snapProfile = `${belay.user.home}/snap/chromium/common/${launcher.match(/(belay[^/]*)\.desktop$/)[1]}`;
    belay.user.write(`${snapProfile}/Local State`, '{}');
    belay.user.write(`${belay.home}/set-aside/database-2026-01-02-abc/belay.db`, 'damaged');
    expect((await belay.run('uninstall')).stdout).toMatch(/snap\/chromium[^]*Loses these damaged.*\n.*database-2026/);
    expect(await belay.json('uninstall', '--yes')).toMatchObject({ applied: true, left: [...mine, 'plugins'].sort() });
    expect(fs.readdirSync(`${belay.user.home}/snap/chromium/common`)).toEqual([]);
    expect(await belay.json('uninstall', '--yes')).toMatchObject({ applied: false, home: null });
    const left = ['backups', 'bin', 'plugins', 'plugins/stub.mjs', 'sessions', ...mine];
    expect(fs.readdirSync(belay.home, { recursive: true }).sort()).toEqual(left.sort());
  },
);

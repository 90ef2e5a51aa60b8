import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { Belay, BIN } from '../rig/belay';
import { itLong } from '../rig/needs';
import { Forge } from './forge';

let belay, forge;
beforeEach(() => (forge = new Forge((belay = new Belay()))));
afterEach(() => {
  belay.bin = BIN;
  return belay.dispose();
});

const version = async () => (await belay.run('--version')).stdout.trim();
const refusal = async (...words) => JSON.parse((await belay.run('update', ...words, '--json')).stdout).error;

function runFromClone() {
  const clone = forge.clone();
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: clone });
  belay.bin = `${clone}/host/bin/belay.js`;
  return clone;
}

it('moves a clone forward and builds it, after showing what changed', async () => {
  const clone = runFromClone();
  forge.release('1.0.0', 'Mend \x1b[31ma race');
  forge.release('1.1.0', 'Add panes');
  expect((await belay.run('update', '--check')).stdout).toMatch(
    /^Belay 1\.0\.0 → 1\.1\.0.*\n {2}Add panes\n {2}Mend \[31ma race\n/,
  );
  expect(await belay.json('update')).toMatchObject({ from: '1.0.0', to: '1.1.0', installed: true });
  expect([await version(), fs.existsSync(`${clone}/dist/origin.json`)]).toEqual(['1.1.0', true]);
});

itLong("keeps a clone's edits and commits, and goes back from a release that does not build", async () => {
  const clone = runFromClone();
  expect(await belay.json('update')).toMatchObject({ available: false, installed: false });
  forge.release('1.1.0', 'Break the build', { broken: '' });
  belay.user.write(`${clone}/README.md`, 'edited');
  expect(await refusal()).toMatchObject({ code: 'unsaved_work' });
  belay.user.git(clone, 'commit', '-am', 'Mine');
  expect(await refusal()).toMatchObject({ code: 'conflict' });

  belay.user.git(clone, 'reset', '--hard', 'HEAD~');
  expect((await refusal()).message).toMatch(/npm ci failed.*back at the version/);
  expect(await version()).toBe('1.0.0');
});

itLong('packs and installs again from the clone that its tarball came from', async () => {
  forge.install(forge.pack(forge.clone()));
  forge.release('1.1.0', 'Add panes');
  expect(await belay.json('update')).toMatchObject({ changes: ['Add panes'], installed: true });
  expect([await version(), (await belay.json('update')).available]).toEqual(['1.1.0', false]);
});

itLong('follows the git URL that it was installed from, time after time', async () => {
  forge.install(`git+file://${forge.folder}`);
  for (const next of ['1.1.0', '1.2.0']) {
    forge.release(next, `Release ${next}`);
    expect(await belay.json('update')).toMatchObject({
      source: `git+file://${forge.folder}`,
      changes: [`Release ${next}`],
    });
    expect(await version()).toBe(next);
  }
});

itLong("takes a newer tarball, and no name, older version or other program's package", async () => {
  const old = forge.pack(forge.folder);
  forge.install(old);
  forge.release('1.1.0', 'Add panes');
  const newer = forge.pack(forge.folder);
  fs.rmSync(`${forge.folder}/.git`, { recursive: true });
  belay.user.write('other/package.json', '{"name":"other","version":"9.0.0"}');

  expect((await refusal()).message).toMatch(/whose clone is not here/);
  expect((await refusal('belay@latest')).message).toMatch(/neither a file nor a git URL/);
  expect((await refusal('README.md')).message).toMatch(/is no tarball/);
  expect((await refusal(forge.pack(`${belay.user.home}/other`))).message).toMatch(/does not hold Belay/);
  expect(await belay.json('update', newer)).toMatchObject({ changes: ['Add panes'], installed: true });
  expect((await refusal(old)).message).toMatch(/older than 1\.1\.0/);
  expect(await version()).toBe('1.1.0');
});

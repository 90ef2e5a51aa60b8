import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { describeWith, itLong, onPath } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { eventually, isAlive, processEnds } from '../rig/waiting';

const itOnLinux = process.platform === 'linux' ? it : it.skip;

let belay, stubs;

const install = (name, script) =>
  belay.user.write(path.join(belay.user.bin, name), `#!/bin/sh\n${script}\n`, { executable: true });
const lines = (name) =>
  fs.existsSync(path.join(belay.user.home, name)) ? belay.user.read(name).split('\n').slice(0, -1) : [];
const lastLine = (name, count) => eventually(() => lines(name)[count - 1], `line ${count} of ${name}`);

beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  // A test has no system bus. Each stand-in notes its call, and then runs the command that it was given.
  const inhibitor =
    'echo "$$ $*" >> ~/inhibited; grep -qsx -- "$1" ~/refused && exit 1; for last; do :; done; exec "$last"';
  for (const name of ['systemd-inhibit', 'caffeinate']) install(name, inhibitor);
  const calls = path.join(belay.user.home, 'scopes');
  install('systemd-run', `echo "$$ $*" >> '${calls}'; while [ "$1" != -- ]; do shift; done; shift; exec "$@"`);
  belay.env.XDG_RUNTIME_DIR = path.dirname(belay.user.folder('runtime/systemd'));
  await belay.start();
});
afterAll(() => belay.dispose());

describe('under systemd', () => {
  itOnLinux('gives the keeper a scope of its own, and still no environment', async () => {
    const { keeperPid } = await belay.call('host.status');
    expect(lines('scopes')).toEqual([expect.stringMatching(`^${keeperPid} --user --scope .*--unit=belay-keeper-`)]);
    expect(fs.readFileSync(`/proc/${keeperPid}/environ`, 'utf8').replaceAll('\0', '')).toBe('');
  });

  describeWith({ 'systemd-run': onPath('systemd-run') }, 'whose manager does not answer', () => {
    itLong('starts the keeper all the same', async () => {
      const other = new Belay();
      other.env.XDG_RUNTIME_DIR = path.dirname(other.user.folder('runtime/systemd'));
      try {
        expect(isAlive((await other.start()).keeperPid)).toBe(true);
        const log = path.join(other.home, 'logs', 'keeper.log');
        expect(fs.readFileSync(log, 'utf8')).toMatch(/^Failed to connect to .*bus.*\n$/);
        fs.truncateSync(log);
      } finally {
        await other.dispose();
      }
    });
  });
});

describe('without an app window', () => {
  const DISPLAY = 'never-dialled';
  const choose = (value) => belay.call('settings.set', { key: 'desktop.browser', value });
  beforeAll(() => install('xdg-open', 'echo "$1" >> ~/opened'));

  itOnLinux('prints the link where there is no display', async () => {
    expect((await belay.run()).stdout).toMatch(/^Belay is running\. Open it at: http:\S+#code=\S+\n$/);
    expect(lines('opened')).toEqual([]);
  });

  itOnLinux('falls back on the default browser, and says why', async () => {
    await choose(install('broken-chrome', 'echo no such library >&2; exit 127'));
    const broken = await belay.run('--json', { env: { DISPLAY } });
    expect(JSON.parse(broken.stdout).window).toBe('browser');
    expect(fs.readFileSync(/(\S+) has the reason/.exec(broken.stderr)[1], 'utf8')).toBe('no such library\n');
    const [, code] = /#code=([\w-]+)$/.exec(await lastLine('opened', 1));
    expect(await belay.call('access.redeem', { code })).toHaveProperty('token');

    await choose('no-such-browser');
    expect(await belay.run({ env: { DISPLAY } })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/"no-such-browser".*belay config unset desktop\.browser/),
    });
    await lastLine('opened', 2);

    await choose('default');
    expect(await belay.run({ env: { DISPLAY } })).toMatchObject({ status: 0, stderr: '' });
    await lastLine('opened', 3);
  });

  it('opens nothing but web addresses', async () => {
    for (const url of ['file:///etc/passwd', '--help', 'http://'])
      await expect(belay.call('desktop.openLink', { url })).rejects.toMatchObject({ code: 'invalid_input' });
  });
});

describe('keeping awake', () => {
  const holderOf = async (count) => Number.parseInt(await lastLine('inhibited', count));
  const become = async (stub, line, state) => {
    await stub.show(line);
    await belay.until(stub, { state });
  };
  let first, second;

  it('holds from the first turn until the last has ended', async () => {
    [first, second] = await Promise.all([stubs.openReady(), stubs.openReady()]);
    expect(lines('inhibited')).toEqual([]);
    await become(first, 'thinking', 'busy');
    const holder = await holderOf(1);
    await become(second, 'thinking', 'busy');
    await become(first, '> ', 'ready');
    // A `cat` that had been let go would not outlast the start and end of another.
    await first.run('cat');
    expect(isAlive(holder)).toBe(true);
    await become(second, '> ', 'ready');
    await processEnds(holder);
    expect(lines('inhibited')).toEqual([expect.stringMatching(/^\d+ (--what=sleep .*--mode=block|-i) cat$/)]);
  });

  it('lets go when the host is killed, and the next host holds again', async () => {
    await become(first, 'thinking', 'busy');
    const holder = await holderOf(2);
    await belay.killHost();
    await processEnds(holder);
    await belay.start();
    expect(isAlive(await holderOf(3))).toBe(true);
  });

  it('can be switched off', async () => {
    await belay.call('settings.set', { key: 'desktop.keepAwake', value: false });
    await processEnds(await holderOf(3));
  });

  itOnLinux('holds off idleness where it may not block sleep', async () => {
    belay.user.write('refused', '--what=sleep\n');
    await belay.call('settings.set', { key: 'desktop.keepAwake', value: true });
    expect(await lastLine('inhibited', 5)).toContain('--what=idle');
  });
});

describe('the launcher', () => {
  const entryIn = (files, folder) => files.find((file) => file.includes(`/${folder}/`));

  itOnLinux('is installed with its icon, with or without a start at login, and removed whole', async () => {
    const { files, atLogin } = await belay.json('desktop', 'install');
    expect(atLogin).toBe(false);
    const entry = belay.user.read(entryIn(files, '.local/share/applications'));
    expect(entry).toContain(`"${process.execPath}" "${belay.bin}"\n`);
    expect(
      fs
        .readFileSync(/^Icon=(.+)$/m.exec(entry)[1])
        .subarray(1, 4)
        .toString(),
    ).toBe('PNG');

    const login = entryIn((await belay.json('desktop', 'install', '--login')).files, '.config/autostart');
    expect(belay.user.read(login)).toContain(`"${belay.bin}" "start"\n`);
    expect(await belay.json('desktop', 'install')).toMatchObject({ atLogin: true });
    expect(await belay.json('desktop', 'install', '--no-login')).toEqual({ atLogin: false, files });
    expect(await belay.json('desktop', 'uninstall')).toEqual({ removed: files });
    expect([...files, login].filter(fs.existsSync)).toEqual([]);
  });

  itOnLinux('says which folder it cannot write to', async () => {
    const XDG_DATA_HOME = belay.user.write('a-file', '');
    expect(await belay.run('desktop', 'install', { env: { XDG_DATA_HOME } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Cannot write ${XDG_DATA_HOME}/applications/`),
    });
  });

  describeWith({ gio: onPath('gio') }, "read by a desktop's own code", () => {
    itLong('starts the Belay of an oddly named home, with no Node on PATH', async () => {
      const odd = new Belay();
      odd.home = odd.env.BELAY_HOME = path.join(odd.user.root, `it's 100% "$odd" \\ \`home\``);
      try {
        const { files } = await odd.json('desktop', 'install', '--login');
        const env = { HOME: odd.user.home, PATH: odd.user.folder('empty') };
        execFileSync(onPath('gio'), ['launch', entryIn(files, 'autostart')], { env, stdio: 'ignore' });
        await eventually(() => fs.existsSync(path.join(odd.home, 'run', 'host.json')), 'the host');
        expect(await odd.json('status')).toMatchObject({ home: odd.home });
      } finally {
        await odd.dispose();
      }
    });
  });
});

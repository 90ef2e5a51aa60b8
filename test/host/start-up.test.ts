import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Belay, BIN } from '../rig/belay';

const ROOT = path.resolve(BIN, '../../..');

let belay;
beforeEach(() => (belay = new Belay()));
afterEach(() => belay.dispose());

const failsWith = (message) => ({ status: 1, stderr: expect.stringMatching(message) });

it('picks a port outside the ephemeral range and keeps it, and says what to do when it is taken', async () => {
  const port = Number(new URL((await belay.start()).url).port);
  expect(port).toBeLessThan(32_768);
  await belay.json('quit');
  const squatter = net.createServer().listen(port, '127.0.0.1');
  await once(squatter, 'listening');

  expect(await belay.run('start')).toMatchObject(failsWith(new RegExp(`Port ${port} is taken.*BELAY_PORT`)));
  expect(await belay.run('start', { env: { BELAY_PORT: 'http' } })).toMatchObject(failsWith(/BELAY_PORT holds "http"/));
  const other = `http://127.0.0.1:${port - 10_000}`;
  expect(await belay.json('start', { env: { BELAY_PORT: `${port - 10_000}` } })).toMatchObject({ url: other });
  expect(await belay.json('restart')).toMatchObject({ url: other });

  await belay.json('quit');
  await once(squatter.close(), 'close');
  expect((await belay.start()).url).toBe(`http://127.0.0.1:${port}`);
});

it('refuses a database from a newer Belay, and leaves it untouched', async () => {
  await belay.start();
  await belay.json('quit');
  const file = `${belay.home}/belay.db`;
  const database = new Sqlite(file);
  database.pragma('user_version = 9999');
  database.close();
  const before = fs.readFileSync(file);

  expect(await belay.run('ls')).toMatchObject(failsWith(/written by a newer Belay.*Update Belay/));
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});

it('refuses a second host in the foreground', async () => {
  await belay.start();
  expect(await belay.run('serve')).toMatchObject(failsWith(/already runs.*belay stop/));
});

describe('a broken install', () => {
  /** A copy of the package whose better-sqlite3 has no binary, as `--ignore-scripts` leaves it. */
  function copyWithoutBinary() {
    const copy = belay.user.folder('my copy');
    const parts = [
      'package.json',
      'host/bin',
      'dist/cli',
      'dist/host',
      ...['package.json', 'lib'].map((part) => `node_modules/better-sqlite3/${part}`),
    ];
    for (const part of parts) fs.cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
    for (const name of ['node-pty', 'bindings'])
      fs.symlinkSync(`${ROOT}/node_modules/${name}`, `${copy}/node_modules/${name}`);
    return copy;
  }

  async function stderrOf(copy) {
    belay.bin = `${copy}/host/bin/belay.js`;
    const { status, stderr } = await belay.run('ls');
    belay.bin = BIN;
    expect(status).toBe(1);
    return stderr;
  }

  it('names the repair when install scripts did not run', async () => {
    const copy = copyWithoutBinary();
    expect(await stderrOf(copy)).toBe(
      `belay: better-sqlite3 is missing or not built. Repair it with: cd '${copy}' && npm rebuild better-sqlite3 --ignore-scripts=false\n`,
    );
    fs.rmSync(`${copy}/dist`, { recursive: true });
    expect(await stderrOf(copy)).toBe(
      `belay: This copy is not built. Repair it with: cd '${copy}' && npm ci --ignore-scripts=false\n`,
    );
  });

  it('names the repair when the binary was built for another Node', async () => {
    const copy = copyWithoutBinary();
    // A real addon that registers itself for the ABI of Node 8.
    const source = belay.user.write(
      'old.c',
      `struct module { int version; unsigned flags; void *rest[7]; } old = { 57 };
       void node_module_register(void *);
       __attribute__((constructor)) static void start(void) { node_module_register(&old); }`,
    );
    const binary = path.join(
      belay.user.folder(`${copy}/node_modules/better-sqlite3/build/Release`),
      'better_sqlite3.node',
    );
    const lateBinding = process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : [];
    execFileSync('cc', ['-shared', '-fPIC', ...lateBinding, '-o', binary, source]);
    expect(await stderrOf(copy)).toMatch(
      /^belay: better-sqlite3 was built for another Node than v.*npm rebuild better-sqlite3.*\n$/,
    );
  });
});

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));
const fixture = (name) => fs.readFileSync(path.join(FIXTURES, name), 'utf8');
const withoutTime = (json) => ({ ...JSON.parse(json), at: undefined });

/** The reports that `belay plugin check` feeds to the plugin. */
const payloads = fixture('reports.jsonl').split('\n');
const recorded = JSON.parse(fixture('cases.json'))
  .reports.filter(({ file }) => file === 'reports.jsonl')
  .map(({ event, line }) => ({ event, payload: withoutTime(payloads[line - 1]) }));

let spool;
beforeEach(() => (spool = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-spool-'))));
afterEach(() => fs.rmSync(spool, { recursive: true, force: true }));

/** Plays the recorded calls, which must succeed in silence, and returns what was reported. */
function play(env, ...args) {
  const words = ['--no-warnings', path.join(FIXTURES, 'play-calls.mjs'), ...args];
  const result = spawnSync(process.execPath, words, { env, cwd: spool, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 0, stdout: '', stderr: '' });
  return fs
    .readdirSync(spool)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => ({
      event: /^[^.]+\.(.*)\.json$/.exec(name)[1],
      payload: withoutTime(fs.readFileSync(path.join(spool, name), 'utf8')),
    }));
}

it('turns the recorded calls into the recorded reports', () => {
  expect(play({ BELAY_SPOOL: spool })).toEqual(recorded);
});

it('leaves out a permission request that the TUI answers by itself', () => {
  const reported = play({ BELAY_SPOOL: spool }, '--auto');
  expect(reported).toEqual(recorded.filter(({ event }) => event !== 'permission.asked'));
  expect(reported.length).toBeLessThan(recorded.length);
});

it('does nothing outside Belay', () => {
  expect(play({})).toEqual([]);
});

it('does nothing in an opencode that another one runs as a tool', () => {
  expect(play({ BELAY_SPOOL: spool, BELAY_OPENCODE_PID: String(process.pid) })).toEqual([]);
});

it('costs the agent nothing when the spool is gone', () => {
  expect(play({ BELAY_SPOOL: path.join(spool, 'gone') })).toEqual([]);
});

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import extension from '../scripts/extension.js';

const recorded = (name) =>
  fs
    .readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** What omp raised, and line for line, the reports that the plugin's cases read. */
const EVENTS = recorded('events.jsonl');
const REPORTS = recorded('reports.jsonl');

let spool;
beforeEach(() => (process.env.BELAY_SPOOL = spool = fs.mkdtempSync(path.join(os.tmpdir(), 'spool-'))));
afterEach(() => fs.rmSync(spool, { recursive: true, force: true }));

/** Loads the extension as omp does. Its timers run only on `tick`. */
function load() {
  const [handlers, timers] = [new Map(), []];
  extension({ on: (name, handler) => handlers.set(name, handler) });
  const raise = ({ event, context }) =>
    handlers.get(event.type)(event, {
      hasUI: context.hasUI,
      isIdle: () => context.idle,
      getAsyncJobSnapshot: () => context.jobs,
      sessionManager: { getSessionFile: () => context.file, getSessionName: () => context.name },
      setInterval: (callback, _, ...args) => timers.push(() => callback(...args)),
    });
  return { handlers, timers, raise, tick: () => timers.forEach((timer) => timer()) };
}

const spooled = () =>
  fs
    .readdirSync(spool)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => ({
      event: /^[^.]+\.(.*)\.json$/.exec(name)[1],
      payload: JSON.parse(fs.readFileSync(path.join(spool, name), 'utf8')),
    }));

it('turns the recorded events into the recorded reports, in order, also across sub-agents', () => {
  const [main, subAgent] = [load(), load()];
  for (const each of EVENTS) expect((each.context.hasUI ? main : subAgent).raise(each)).toBeUndefined();
  expect(spooled()).toEqual(EVENTS.map(({ event }, line) => ({ event: event.type, payload: REPORTS[line] })));
  expect(subAgent.timers).toEqual([]);
});

it('reports a change that raises no event once it has held for two looks', () => {
  const { raise, tick } = load();
  const start = structuredClone(EVENTS[0]);
  raise(start);
  for (const name of ['Fleeting', 'Lasting', 'Lasting', 'Lasting']) {
    start.context.name = name;
    tick();
  }
  expect(spooled().slice(1)).toMatchObject([{ event: 'steady', payload: { session: { name: 'Lasting' } } }]);
});

it('does nothing outside Belay', () => {
  delete process.env.BELAY_SPOOL;
  expect(load().handlers.size).toBe(0);
});

it('costs omp nothing when the spool is gone or an event has changed its shape', () => {
  const { raise, tick } = load();
  expect(raise({ ...EVENTS[0], event: { type: 'agent_end' } })).toBeUndefined();
  fs.rmSync(spool, { recursive: true });
  for (const each of EVENTS) expect(raise(each)).toBeUndefined();
  expect(() => [tick(), tick()]).not.toThrow();
  expect(fs.existsSync(spool)).toBe(false);
});

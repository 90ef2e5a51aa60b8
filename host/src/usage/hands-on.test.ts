import 'reflect-metadata';
import { jest } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { HandsOn } from './hands-on';
import { usageMigration } from './tables';

const MINUTE = 60_000;
const card = { id: 's1', name: 'Fix', provider: 'acme', project: '/shop' };

let handsOn, becomes, type, facets;
beforeEach(() => {
  jest.useFakeTimers({ now: Date.parse('2026-03-10T23:50:00Z') });
  const sessions = {
    all: () => [],
    find: () => card,
    onChanged: (listener) => (becomes = (state, guess = false) => listener({ ...card, state, guess })),
    onRemoved: () => {},
    setFacets: (_, change) => (facets = change),
  };
  const views = { onTyped: (listener) => (type = () => listener(card.id)) };
  handsOn = new HandsOn(new Sqlite(':memory:').exec(usageMigration.sql), sessions, views);
  handsOn.start();
});
afterEach(() => jest.useRealTimers());

const after = (minutes, act) => (jest.advanceTimersByTime(minutes * MINUTE), act());
const minutes = (period = {}) => handsOn.list({ timeZone: 'UTC', ...period }).map(({ seconds }) => seconds / 60);

it('counts the time between keys, and nothing of a long gap', () => {
  type();
  for (const gap of [2, 4, 60, 1]) after(gap, type);
  expect(minutes()).toEqual([7]);
  expect(facets).toEqual({ handsOnMinutes: 7 });
  expect(minutes({ until: '2026-03-10' })).toEqual([6]);
  expect(minutes({ since: '2026-03-11' })).toEqual([1]);
  expect(minutes({ since: '2026-03-11', timeZone: 'Europe/Berlin' })).toEqual([7]);
});

it("counts a long turn whole, but neither a machine's sleep nor mere output", () => {
  becomes('busy');
  after(20, () => jest.setSystemTime(Date.now() + 600 * MINUTE));
  after(0.5, () => becomes('ready'));
  after(30, () => becomes('busy', true));
  after(30, () => becomes('ready', true));
  expect(minutes()).toEqual([20]);
});

import 'reflect-metadata';
import { jest } from '@jest/globals';
import { Cores } from './cores';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Three cores, and work that lasts until it is told to end. */
function machine() {
  const cores = Object.assign(new Cores(), { count: 3 });
  const running = new Map();
  const start = (how, name) => cores[how](() => new Promise((end) => running.set(name, end)));
  return { cores, running, start, names: () => [...running.keys()] };
}

it('keeps the last core from work that can wait, only while a person types', async () => {
  const { cores, start, names } = machine();
  cores.noteKey();
  for (const name of 'abc') start('useSpare', name);
  start('use', 'urgent');
  await jest.advanceTimersByTimeAsync(900);
  expect(names()).toEqual(['a', 'b', 'urgent']);
  await jest.advanceTimersByTimeAsync(200);
  expect(names()).toEqual(['a', 'b', 'urgent', 'c']);
});

it('hands a core on when it comes free, and lets nothing wait for good', async () => {
  const { cores, running, start, names } = machine();
  cores.noteKey();
  setInterval(() => cores.noteKey(), 100);
  for (const name of 'abcd') start('useSpare', name);
  running.get('a')();
  await jest.advanceTimersByTimeAsync(4900);
  expect(names()).toEqual(['a', 'b', 'c']);
  await jest.advanceTimersByTimeAsync(200);
  expect(names()).toEqual(['a', 'b', 'c', 'd']);
});

import { jest } from '@jest/globals';
import { RightOfWay } from './right-of-way';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

class Terminal {
  paused = false;
  pause = () => (this.paused = true);
  resume = () => (this.paused = false);
}

/** In how many of 100 milliseconds a flood is read, where it would fill each. */
function share(way, flood, eachMs = () => undefined) {
  let read = 0;
  for (let ms = 0; ms < 100; ms++) {
    eachMs();
    const [since, isRead] = [performance.now(), !flood.paused];
    jest.advanceTimersByTime(1);
    if (isRead) way.worked(flood, since);
    read += Number(isRead);
  }
  return read;
}

it('holds a flood back for a second after a key in another terminal, and at no other time', () => {
  const [way, flood] = [new RightOfWay(), new Terminal()];
  jest.advanceTimersByTime(1);
  expect(share(way, flood)).toBe(100);
  way.typedIn(new Terminal());
  expect(share(way, flood)).toBe(34);
  jest.advanceTimersByTime(1000);
  expect(share(way, flood)).toBe(100);
});

it('lets a resting terminal go at once when the key is its own', () => {
  const [way, flood] = [new RightOfWay(), new Terminal()];
  way.typedIn(new Terminal());
  way.worked(flood, performance.now() - 1);
  expect(flood.paused).toBe(true);
  way.typedIn(flood);
  expect(share(way, flood)).toBe(100);
});

it('lets no stream of keys stop a flood', () => {
  const [way, flood, typed] = [new RightOfWay(), new Terminal(), new Terminal()];
  expect(share(way, flood, () => way.typedIn(typed))).toBeGreaterThanOrEqual(25);
});

import 'reflect-metadata';
import { jest } from '@jest/globals';
import { Pairing } from './pairing';

afterEach(() => jest.useRealTimers());

it('takes a code for ten minutes, and no longer', () => {
  jest.useFakeTimers();
  const settings = { get: () => 'https://belay.example.net', onChanged() {} };
  const pairing = new Pairing({ add: (_, name) => `token of ${name}`, disconnectAll() {} }, settings, {});
  pairing.followOrigin();
  const redeemAfter = (ms) => {
    const [, code] = pairing.invite(undefined).url.split('#code=');
    jest.advanceTimersByTime(ms);
    return pairing.redeem(code, 'Phone');
  };
  expect(redeemAfter(600_000)).toBe('token of Phone');
  expect(() => redeemAfter(600_001)).toThrow('has expired');
});

import { flagValue } from './arguments';

it.each([
  [['--dir', 'a', '-D', 'b'], 'b'],
  [['-D', 'a', '--dir=b=c', 'd'], 'b=c'],
  [['--dir=', 'a'], ''],
  [['--dir', 'a', '--dir'], undefined],
  [['--directory', 'a'], undefined],
])('reads the last value of a flag in %j', (options, value) => {
  expect(flagValue(options, ['--dir', '-D'])).toBe(value);
});

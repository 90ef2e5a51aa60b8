import { isolate } from './isolate';

it.each([
  ['<b>plain</b> 登录', '<b>plain</b> 登录'],
  [3, '3'],
  ['שלום 2', '\u2068שלום 2\u2069'],
  ['out\u2069\u202eof it', '\u2068out\u202eof it\u2069'],
])('puts %j in a sentence', (value, fenced) => {
  expect(isolate(value)).toBe(fenced);
});

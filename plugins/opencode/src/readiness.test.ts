import fs from 'node:fs';
import { screenOf } from '@belay/sdk';
import { readiness } from './readiness';

const frame = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../fixtures/screens/${name}.json`, import.meta.url), 'utf8'));

// `cases.json` cannot say that a field is absent, and it is the absence of a draft that keeps the queue from typing.
it.each(['menu', 'narrow-shell-mode', 'wide-limit'])('offers no prompt box to type into on the screen %s', (name) => {
  expect(readiness.read(screenOf(frame(name)))).toEqual({ state: 'ready' });
});

it.each([
  ['in 8s attempt', { state: 'busy' }],
  ['attempt', undefined],
])('takes only a short wait for work: [retrying %s #1]', (words, verdict) => {
  const limit = frame('wide-limit');
  const rows = limit.rows.map((row) => row.replace(/in 59m \d+s attempt/, words));
  expect(readiness.read(screenOf({ ...limit, rows }))).toEqual(verdict);
});

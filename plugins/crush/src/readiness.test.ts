import fs from 'node:fs';
import { screenOf } from '@belay/sdk';
import { readiness } from './readiness';

const recorded = (name) => JSON.parse(fs.readFileSync(new URL(`../fixtures/screens/${name}.json`, import.meta.url)));

it.each(['menu', 'chat-focused-quoting'])('reads no draft while keys would not reach the editor: %s', (name) => {
  expect(readiness.read(screenOf(recorded(name)))).toEqual({ state: 'ready' });
});

it('finds the permission box beside wide characters', () => {
  const frame = recorded('permission');
  const rows = frame.rows.map((row) => row.replace(/^ {20}(?= *│ +Permission)/, '漢'.repeat(10)));
  expect(rows).not.toEqual(frame.rows);
  expect(readiness.read(screenOf({ ...frame, rows }))).toMatchObject({ kind: 'permission', message: 'bash' });
});

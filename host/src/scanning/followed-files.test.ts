import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { FollowedFiles, PLACES_TABLE } from './followed-files';

const scan = { pause: async () => {}, report: () => {} };
const line = (n, more = {}) => `${JSON.stringify({ wanted: n, ...more })}\n`;

let file, database;
beforeEach(() => {
  file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'belay-')), 'log.jsonl');
  database = new Sqlite(':memory:').exec(PLACES_TABLE);
});
afterEach(() => fs.rmSync(path.dirname(file), { recursive: true }));

/** Through a new instance each time, as after a restart. */
async function read({ job = 'test', failAt = undefined, skimming = undefined } = {}) {
  const files = new FollowedFiles(database, job);
  const seen = { numbers: [], fromStart: false, count: undefined };
  if (files.unread(file, { skimming }) === undefined) return 'unchanged';
  await files.follow(file, scan, {
    markers: ['"wanted"'],
    skimming,
    digest(records, count = 0, fromStart) {
      const numbers = records.map((record) => record.wanted);
      if (numbers.includes(failAt)) throw new Error('no good');
      seen.fromStart ||= fromStart;
      seen.count = count + records.length;
      return { state: seen.count, rows: records.length, write: () => seen.numbers.push(...numbers) };
    },
  });
  files.flush();
  return { ...seen, skipped: files.skipped()[0] };
}

it('reads only the marked lines, each once for each job, and carries the state', async () => {
  fs.writeFileSync(file, `${line(1)}{"other":1}\n${line(2)}`);
  expect(await read()).toEqual({ numbers: [1, 2], fromStart: true, count: 2 });
  expect(await read()).toBe('unchanged');
  fs.appendFileSync(file, line(3));
  expect(await read()).toEqual({ numbers: [3], fromStart: false, count: 3 });
  expect(await read({ job: 'another' })).toMatchObject({ numbers: [1, 2, 3] });
});

it('reads across blocks, with lines longer than a block', async () => {
  const sizes = [700_000, 700_000, 10, 2_500_000, 10, 1024 * 1024 - line(5, { text: '' }).length];
  fs.writeFileSync(file, sizes.map((size, n) => line(n, { text: 'x'.repeat(size) })).join(''));
  expect(await read()).toEqual({ numbers: [0, 1, 2, 3, 4, 5], fromStart: true, count: 6 });
});

it('takes a BOM, CRLF, blank lines and a missing last newline in its stride', async () => {
  fs.writeFileSync(file, `\uFEFF${line(1)}\n${line(2)}${line(3).trim()}`.replaceAll('\n', '\r\n'));
  expect(await read()).toEqual({ numbers: [1, 2, 3], fromStart: true, count: 3 });
  fs.appendFileSync(file, `\r\n${line(4)}`);
  expect(await read()).toEqual({ numbers: [4], fromStart: false, count: 4 });
});

it('reports a torn last line until it is whole', async () => {
  fs.writeFileSync(file, `${line(1)}{"inner":{}`);
  expect(await read()).toMatchObject({ numbers: [1], skipped: { torn: 1, corrupt: 0 } });
  expect(await read()).toBe('unchanged');
  fs.appendFileSync(file, ',"wanted":2}\n');
  expect(await read()).toEqual({ numbers: [2], fromStart: false, count: 2 });
});

it('counts corrupt lines and one of 50 MB, and reads the rest', async () => {
  const huge = line(2, { text: 'x'.repeat(50 * 1024 * 1024) });
  fs.writeFileSync(file, `${line(1)}garbage\n\0\0\0\n{"wanted":,}\n${huge}${line(3)}`);
  expect(await read()).toMatchObject({ numbers: [1, 3], skipped: { path: file, corrupt: 3, tooLong: 1, torn: 0 } });
});

it('makes no record of two lines that zeros have joined, even where they cover its marker', async () => {
  const zeros = '\0'.repeat(64);
  fs.writeFileSync(file, `${line(1)}{"text":"a${zeros}b","wanted":3}\n{${zeros}}\n${line(5)}`);
  expect(await read({ skimming: { fields: ['wanted'] } })).toMatchObject({ numbers: [1, 5], skipped: { corrupt: 2 } });
});

it.each([
  ['is as it was', '', [1, 2]],
  ['has grown', line(3), [1, 2, 3]],
])('reads a file that %s again, once markers are sought further into its lines', async (_, added, numbers) => {
  fs.writeFileSync(file, `${line(1)}{"before":"${'x'.repeat(40)}","wanted":2}\n`);
  expect(await read({ skimming: { markersWithin: 20 } })).toMatchObject({ numbers: [1] });
  if (added) fs.appendFileSync(file, added);
  expect(await read({ skimming: { markersWithin: 100 } })).toMatchObject({ numbers, fromStart: true });
  expect(await read({ skimming: { markersWithin: 100 } })).toBe('unchanged');
});

it.each([
  ['truncated', () => fs.writeFileSync(file, line(7)), [7]],
  ['overwritten with more', () => fs.writeFileSync(file, line(7) + line(8) + line(9)), [7, 8, 9]],
  ['overwritten with as much', () => fs.writeFileSync(file, `${line(7)}oops\n${line(8)}`), [7, 8]],
])('starts again in a file that was %s', async (_, change, numbers) => {
  fs.writeFileSync(file, `${line(1)}oops\n${line(2)}`);
  fs.utimesSync(file, 1, 1);
  await read();
  change();
  expect(await read()).toMatchObject({ numbers, fromStart: true, count: numbers.length });
});

it('keeps its place and the reason when a digest fails, and tries again', async () => {
  fs.writeFileSync(file, line(1));
  await read();
  fs.appendFileSync(file, line(2));
  expect(await read({ failAt: 2 })).toMatchObject({ numbers: [], skipped: { error: 'no good' } });
  expect(await read()).toEqual({ numbers: [2], fromStart: false, count: 2 });
});

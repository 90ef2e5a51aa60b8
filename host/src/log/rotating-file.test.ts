import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { RotatingFile } from './rotating-file';

it('keeps the newest lines in a bounded number of files, across restarts', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-'));
  for (let line = 1; line <= 9; line++)
    new RotatingFile(path.join(folder, 'log'), { maxBytes: 4, keep: 2 }).write(`${line}\n`);
  const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]);
  fs.rmSync(folder, { recursive: true });
  expect(Object.fromEntries(files)).toEqual({ log: '9\n', 'log.1': '7\n8\n', 'log.2': '5\n6\n' });
});

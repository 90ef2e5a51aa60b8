import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findSources } from './plugin-sources';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-sources-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

it('names a link that leads to itself or to nothing, and still finds the other plugins', () => {
  fs.symlinkSync('loop', path.join(folder, 'loop'));
  fs.symlinkSync('../moved/away', path.join(folder, 'moved'));
  fs.writeFileSync(path.join(folder, 'whole.mjs'), '');
  expect(findSources(folder, 'dropped-in')).toMatchObject([
    { path: path.join(folder, 'loop'), error: expect.stringContaining('leads nowhere') },
    { path: path.join(folder, 'moved'), error: expect.stringContaining('leads nowhere') },
    { entry: path.join(folder, 'whole.mjs') },
  ]);
});

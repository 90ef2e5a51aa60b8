import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ATTACHMENT_PIECE_BYTES, MAX_ATTACHMENT_BYTES } from '@belay/sdk';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

const belay = new Belay();
const stubs = new Stubs(belay);
afterAll(() => belay.dispose());

const append = (upload, offset, piece) =>
  belay.call('attachments.append', { upload, offset, base64: piece.toString('base64') });

async function store(content, wish) {
  let step = await belay.call('attachments.begin', { name: 'a.bin', bytes: content.length, ...wish });
  for (let offset = 0; step.path === null; offset += ATTACHMENT_PIECE_BYTES)
    step = await append(step.upload, offset, content.subarray(offset, offset + ATTACHMENT_PIECE_BYTES));
  return step.path;
}

it('stores a file larger than a request for a session, privately, until its card is forgotten', async () => {
  const stub = await stubs.openReady();
  const content = randomBytes(1_300_000);
  const file = await store(content, { session: stub.id, name: '../screen shot é.png' });
  expect(path.dirname(file)).toBe(path.join(belay.home, 'attachments', stub.id));
  expect(fs.readFileSync(file).equals(content)).toBe(true);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(await store(Buffer.alloc(0), { session: stub.id, name: '../screen shot é.png' })).not.toBe(file);

  await belay.call('sessions.close', { session: stub.id });
  expect(fs.existsSync(file)).toBe(true);
  await belay.call('sessions.forget', { session: stub.id });
  await eventually(() => !fs.existsSync(path.dirname(file)), 'the attachments to go');
});

it('refuses a file that is too large and a piece out of place, and carries on', async () => {
  await expect(belay.call('attachments.begin', { name: 'film.mov', bytes: MAX_ATTACHMENT_BYTES + 1 })).rejects.toThrow(
    /"film.mov" is over the 100 MB/,
  );
  const { upload } = await belay.call('attachments.begin', { name: 'a', bytes: 4 });
  await append(upload, 0, Buffer.from('ab'));
  await expect(append(upload, 0, Buffer.from('ab'))).rejects.toThrow(/starts at byte 2/);
  await expect(append(upload, 2, Buffer.from('cde'))).rejects.toMatchObject({ code: 'invalid_input' });
  expect(fs.readFileSync((await append(upload, 2, Buffer.from('cd'))).path, 'utf8')).toBe('abcd');
  await expect(append(upload, 4, Buffer.from('e'))).rejects.toMatchObject({ code: 'not_found' });
});

it('keeps the file of a first prompt for a month', async () => {
  const [old, recent] = [await store(Buffer.from('old')), await store(Buffer.from('recent'))];
  fs.utimesSync(old, 0, (Date.now() - 31 * 24 * 3600_000) / 1000);
  await belay.json('restart');
  await eventually(() => !fs.existsSync(old), 'the old file to go');
  expect(fs.readFileSync(recent, 'utf8')).toBe('recent');
});

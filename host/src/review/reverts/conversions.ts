import { subtle } from 'node:crypto';
import fs from 'node:fs/promises';
import { GIT_MODES, type FileVersion } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Blobs } from '../../diffs';
import { Git } from '../../git';
import type { Entry } from './disk';

/** How the bytes on disk stand to the content that git stores for them. */
export type Conversion = 'none' | 'crlf' | 'filter';

const SHA1_LENGTH = 40;

async function isBlob(bytes: Buffer, id: string): Promise<boolean> {
  const object = Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]);
  return (
    Buffer.from(await subtle.digest(id.length === SHA1_LENGTH ? 'SHA-1' : 'SHA-256', object)).toString('hex') === id
  );
}

const withEndings = (bytes: Buffer, ending: string) =>
  Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, ending), 'latin1');
export const withCrlf = (bytes: Buffer) => withEndings(bytes, '\r\n');

/** Git stores a file with its line ends converted and its filters applied, while a revert works on the raw bytes. */
@singleton()
export class Conversions {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Blobs) private readonly blobs: Blobs,
  ) {}

  /** How an entry holds a version, or nothing if it holds something else. */
  async between(checkout: string, path: string, entry: Entry, version: FileVersion): Promise<Conversion | undefined> {
    if (!entry || !version) return entry === version ? 'none' : undefined;
    if ((entry.kind === 'link') !== (version.mode === GIT_MODES.link)) return undefined;
    if (await isBlob(entry.bytes, version.id)) return 'none';
    if (entry.kind === 'link' || (await this.git.ask(checkout, 'hash-object', '--', path)) !== version.id)
      return undefined;
    return (await isBlob(withEndings(entry.bytes, '\n'), version.id)) ? 'crlf' : 'filter';
  }

  /** The bytes that a checkout of a version would write. */
  checkedOut(checkout: string, path: string, { id, mode }: NonNullable<FileVersion>): Promise<Buffer> {
    if (mode === GIT_MODES.link) return this.blobs.read(checkout, id);
    return this.git.bytes(checkout, ['cat-file', '--filters', `--path=${path}`, id]);
  }

  /** The permissions for a version at a path. A file keeps those that it has, and a new one takes the checkout's. */
  async permissions(checkout: string, current: Entry, executable: boolean): Promise<number> {
    const mode = current?.kind === 'file' ? current.mode : (await fs.stat(checkout)).mode & 0o666;
    if (executable === Boolean(mode & 0o100)) return mode;
    return executable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
  }
}

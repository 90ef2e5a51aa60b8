import fs from 'node:fs';
import path from 'node:path';
import { BelayError, codeOf, MAX_ATTACHMENT_BYTES, type Upload } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { shortId } from '../base';
import { Home } from '../home';
import { storedName } from './file-name';
import { attachmentRoot } from './folders';

/** An upload that gets no piece for this long has lost its window. */
const ABANDONED_MS = 5 * 60_000;

interface Arriving {
  id: string;
  target: string;
  bytes: number;
  received: number;
  timer: NodeJS.Timeout;
}

/** Puts files together from their pieces. A file appears under its name whole, or not at all. */
@singleton()
export class Uploads {
  private readonly arriving = new Map<string, Arriving>();
  private readonly unfinished: string;

  constructor(@inject(Home) home: Home) {
    this.unfinished = path.join(attachmentRoot(home), 'unfinished');
  }

  /** Removes what an earlier host was still receiving. */
  start(): void {
    fs.rmSync(this.unfinished, { recursive: true, force: true });
  }

  begin(folder: string, name: string, bytes: number): Upload {
    if (bytes > MAX_ATTACHMENT_BYTES) {
      throw new BelayError(
        'too_large',
        `"${name}" is over the ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB that can be attached. Type its path instead.`,
      );
    }
    const id = shortId();
    const timer = setTimeout(() => this.end(upload), ABANDONED_MS).unref();
    const upload: Arriving = { id, target: path.join(folder, `${id}-${storedName(name)}`), bytes, received: 0, timer };
    this.arriving.set(id, upload);
    return this.store(upload, Buffer.alloc(0));
  }

  append(id: string, offset: number, piece: Buffer): Upload {
    const upload = this.arriving.get(id);
    if (!upload) throw new BelayError('not_found', 'This upload has ended or was cut off. Attach the file again.');
    const { received, bytes } = upload;
    if (offset === received && received + piece.length <= bytes) return this.store(upload, piece);
    throw new BelayError(
      'invalid_input',
      `The next piece starts at byte ${received} and holds ${bytes - received} bytes at most.`,
    );
  }

  private store(upload: Arriving, piece: Buffer): Upload {
    const { id, target } = upload;
    try {
      fs.mkdirSync(this.unfinished, { recursive: true, mode: 0o700 });
      fs.appendFileSync(path.join(this.unfinished, id), piece, { mode: 0o600 });
      upload.received += piece.length;
      upload.timer.refresh();
      if (upload.received < upload.bytes) return { upload: id, path: null };
      fs.mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 });
      fs.renameSync(path.join(this.unfinished, id), target);
    } catch (cause) {
      this.end(upload);
      const message = `Cannot write to ${path.dirname(target)} (${codeOf(cause)}). Check its disk, and attach the file again.`;
      throw new BelayError('folder_missing', message, { cause });
    }
    this.end(upload);
    return { upload: id, path: target };
  }

  private end({ id, timer }: Arriving): void {
    clearTimeout(timer);
    this.arriving.delete(id);
    // What cannot be removed now goes when the next host starts.
    fs.rm(path.join(this.unfinished, id), () => undefined);
  }
}

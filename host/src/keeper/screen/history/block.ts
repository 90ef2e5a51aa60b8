import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';

/** A flood drops its blocks sooner than this, and so never pays for deflating them. */
const DEFLATE_AFTER_MS = 1000;

/** Of all terminals, oldest first, with the time at which each is due. */
const toDeflate = new Map<Block, number>();
let timer: NodeJS.Timeout | undefined;

/** One block at a time, so that keys and output get their turn in between. */
function deflateNext(): void {
  timer = undefined;
  const [next] = toDeflate;
  if (!next) return;
  const [block, dueAt] = next;
  const waitMs = Math.max(0, dueAt - performance.now());
  if (waitMs === 0) block.deflate();
  timer = setTimeout(deflateNext, waitMs).unref();
}

/** In memory of its own, where a slice would keep all of a larger buffer alive. */
function copyOf(bytes: Buffer): Buffer {
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  bytes.copy(copy);
  return copy;
}

/** Some packed rows. They are deflated once they have lasted a while. */
export class Block {
  deflated = false;
  private bytes: Buffer;

  constructor(
    readonly rows: number,
    packed: Buffer,
  ) {
    this.bytes = copyOf(packed);
    toDeflate.set(this, performance.now() + DEFLATE_AFTER_MS);
    timer ??= setTimeout(deflateNext, DEFLATE_AFTER_MS).unref();
  }

  get packed(): Buffer {
    return this.deflated ? inflateRawSync(this.bytes) : this.bytes;
  }

  deflate(): void {
    toDeflate.delete(this);
    this.bytes = copyOf(deflateRawSync(this.bytes, { level: constants.Z_BEST_SPEED }));
    this.deflated = true;
  }

  dispose(): void {
    toDeflate.delete(this);
  }
}

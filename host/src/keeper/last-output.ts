import fs from 'node:fs';
import type { Socket } from 'node:net';

/** Far above what a PTY holds; a bound against a child of the program that goes on printing. */
const MAX_BYTES = 512 * 1024;
const CHUNK_BYTES = 4096;

function readChunk(fd: number): Buffer | undefined {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    const length = fs.readSync(fd, chunk);
    return length > 0 ? chunk.subarray(0, length) : undefined;
  } catch {
    // It is empty for now, or for good.
    return undefined;
  }
}

/** Passes all that a PTY holds through its stream, at once and even if that is paused. */
export function drain(stream: Socket, fd: number): void {
  if (stream.destroyed || stream.readableEnded) return;
  for (let bytes = 0, chunk; bytes < MAX_BYTES && (chunk = readChunk(fd)); bytes += chunk.length) stream.push(chunk);
  while (stream.read() !== null);
}

/** node-pty destroys the stream 200 ms after the program's end, whatever a busy keeper has yet to read. */
export function drainBeforeDestroy(stream: Socket, fd: number): void {
  const destroy = stream.destroy.bind(stream);
  stream.destroy = (error) => {
    stream.destroy = destroy;
    try {
      drain(stream, fd);
    } finally {
      destroy(error);
    }
    return stream;
  };
}

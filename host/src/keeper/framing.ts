/**
 * A frame is two 32-bit big-endian lengths, a JSON message and a UTF-8 body. Terminal output travels as the
 * body, since escaping its control characters as JSON would multiply its size.
 */
const PREFIX_BYTES = 8;
const MAX_FRAME_BYTES = 256 * 1024 * 1024;

export function encodeFrame(message: unknown, body = ''): Buffer {
  const json = JSON.stringify(message);
  const jsonBytes = Buffer.byteLength(json);
  const bodyBytes = Buffer.byteLength(body);
  const frame = Buffer.allocUnsafe(PREFIX_BYTES + jsonBytes + bodyBytes);
  frame.writeUInt32BE(jsonBytes, 0);
  frame.writeUInt32BE(bodyBytes, 4);
  frame.write(json, PREFIX_BYTES);
  frame.write(body, PREFIX_BYTES + jsonBytes);
  return frame;
}

export class FrameDecoder<Message> {
  private chunks: Buffer[] = [];
  private buffered = 0;
  /** Chunks are joined only once this many bytes are in, so a large frame is copied once. */
  private needed = PREFIX_BYTES;

  /** The frames that this chunk completes. Throws when the stream is not made of frames. */
  push(chunk: Buffer): { message: Message; body: string }[] {
    this.chunks.push(chunk);
    this.buffered += chunk.length;
    if (this.buffered < this.needed) return [];

    const frames = [];
    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    this.needed = PREFIX_BYTES;
    while (rest.length >= PREFIX_BYTES) {
      const bodyStart = PREFIX_BYTES + rest.readUInt32BE(0);
      const end = bodyStart + rest.readUInt32BE(4);
      if (end > MAX_FRAME_BYTES) throw new Error(`A frame claims ${end} bytes`);
      if (rest.length < end) {
        this.needed = end;
        break;
      }
      const message = JSON.parse(rest.toString('utf8', PREFIX_BYTES, bodyStart)) as Message;
      frames.push({ message, body: rest.toString('utf8', bodyStart, end) });
      rest = rest.subarray(end);
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.buffered = rest.length;
    return frames;
  }
}

/** Even fully escaped as JSON, this many characters stay far below the largest message. */
const CHUNK_LENGTH = 64 * 1024;

/** Cuts terminal input into pieces that fit one message each, never inside a character. */
export function* inputChunks(data: string): Generator<string> {
  for (let start = 0; start < data.length;) {
    let end = start + CHUNK_LENGTH;
    if ((data.codePointAt(end - 1) ?? 0) > 0xffff) end += 1;
    yield data.slice(start, end);
    start = end;
  }
}

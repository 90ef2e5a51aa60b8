import { Byte, WORD, type Source } from './json-bytes';

/** Objects that use their keys as data must not fill the memory. */
const MAX_KEYS = 500;

/** One key as a line has it, with its quotes and its colon. */
export class Key<Meaning> {
  /** The key that followed it last time. */
  next: Key<Meaning> | undefined;
  readonly length: number;
  /** Its last word overlaps the one before, where its length is no multiple of theirs. */
  private readonly words: Int32Array;

  constructor(
    bytes: Buffer,
    readonly meaning: Meaning | undefined,
  ) {
    this.length = bytes.length;
    this.words = Int32Array.from({ length: Math.ceil(bytes.length / WORD) }, (_, word) =>
      bytes.readInt32LE(Math.min(word * WORD, bytes.length - WORD)),
    );
  }

  isAt(view: DataView, start: number, end: number): boolean {
    const { words, length } = this;
    if (start + length > end) return false;
    const last = words.length - 1;
    for (let word = 0; word < last; word++) if (view.getInt32(start + word * WORD, true) !== words[word]) return false;
    return view.getInt32(start + length - WORD, true) === words[last];
  }
}

/** The keys of one kind of object. They nearly always come in the same order, so each is first guessed, then compared. */
export class KnownKeys<Meaning> {
  /** Stands before an object's first key. */
  readonly start = new Key<Meaning>(Buffer.alloc(0), undefined);
  private readonly keys = new Map<string, Key<Meaning>>();

  constructor(private readonly meanings: ReadonlyMap<string, Meaning>) {}

  /** Nothing where no key starts, or one that is empty or has escapes. */
  after(previous: Key<Meaning>, { bytes, view }: Source, start: number, end: number): Key<Meaning> | undefined {
    return previous.next?.isAt(view, start, end) ? previous.next : (previous.next = this.find(bytes, start, end));
  }

  private find(bytes: Buffer, start: number, end: number): Key<Meaning> | undefined {
    let quote = start + 1;
    while (quote < end && bytes[quote] !== Byte.Quote && bytes[quote] !== Byte.Backslash) quote++;
    const isKey = bytes[start] === Byte.Quote && bytes[quote] === Byte.Quote && bytes[quote + 1] === Byte.Colon;
    if (!isKey || quote === start + 1) return undefined;
    const spelling = bytes.toString('latin1', start + 1, quote);
    const known = this.keys.get(spelling);
    if (known) return known;
    const key = new Key(bytes.subarray(start, quote + 2), this.meanings.get(bytes.toString('utf8', start + 1, quote)));
    if (this.keys.size >= MAX_KEYS) this.forget();
    this.keys.set(spelling, key);
    return key;
  }

  private forget(): void {
    for (const key of [this.start, ...this.keys.values()]) key.next = undefined;
    this.keys.clear();
  }
}

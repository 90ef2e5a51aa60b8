import fs from 'node:fs';

export interface Rotation {
  maxBytes: number;
  /** How many full files to keep, as `.1` (the newest) and up. */
  keep: number;
}

/** Writes synchronously, so that the lines just before a crash are on disk. */
export class RotatingFile {
  private size: number;

  constructor(
    private readonly file: string,
    private readonly rotation: Rotation,
  ) {
    this.size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  }

  write(line: string): void {
    const bytes = Buffer.byteLength(line);
    try {
      if (this.size > 0 && this.size + bytes > this.rotation.maxBytes) this.rotate();
      fs.appendFileSync(this.file, line, { mode: 0o600 });
      this.size += bytes;
    } catch {
      // A full disk must not stop the host, and there is nowhere left to say so.
    }
  }

  private rotate(): void {
    for (let age = this.rotation.keep; age > 0; age--) {
      const newer = age === 1 ? this.file : `${this.file}.${age - 1}`;
      if (fs.existsSync(newer)) fs.renameSync(newer, `${this.file}.${age}`);
    }
    this.size = 0;
  }
}

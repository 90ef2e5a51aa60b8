import type { StatusEntry } from './protocol';

/** Several hundred turns' worth, for a host that was away. */
const MAX_ENTRIES = 2000;
const MAX_BODY_LENGTH = 4096;

/** The latest raw OSC 7501 reports of one terminal. */
export class StatusLog {
  private readonly entries: StatusEntry[] = [];
  private seq = 0;

  add(body: string): void {
    this.entries.push({ seq: ++this.seq, at: Date.now(), body: body.slice(0, MAX_BODY_LENGTH) });
    if (this.entries.length > MAX_ENTRIES) this.entries.shift();
  }

  after(seq: number): StatusEntry[] {
    return seq >= this.seq ? [] : this.entries.filter((entry) => entry.seq > seq);
  }
}

import fs from 'node:fs';

/** Long enough for node-pty's thread to reap the program, and for the system to pass on what it wrote last. */
const QUIET_MS = 10;

const held = new Set<ProgramSide>();
process.on('SIGCHLD', () => setTimeout(() => held.forEach((side) => side.releaseOnceDrained()), QUIET_MS));

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch {
    return true;
  }
}

/**
 * The program's side of a PTY, held open. On Node 20 the tail of the output is lost when that side closes first. While
 * it is open, though, node-pty tells of an exit 200 ms late, so it is let go once the program has ended and is read.
 */
export class ProgramSide {
  programEnded = false;
  private readonly fd: number;
  private outputs = 0;

  constructor(
    device: string,
    private readonly pid: number,
  ) {
    this.fd = fs.openSync(device, fs.constants.O_RDWR | fs.constants.O_NOCTTY);
    held.add(this);
  }

  noteOutput(): void {
    this.outputs++;
  }

  releaseOnceDrained(): void {
    if (!held.has(this) || !isGone(this.pid)) return;
    this.programEnded = true;
    const before = this.outputs;
    // An immediate runs after the loop has polled for output, however late the timer was.
    const judge = () => (this.outputs > before ? this.releaseOnceDrained() : this.release());
    setTimeout(() => setImmediate(judge), QUIET_MS);
  }

  release(): void {
    if (held.delete(this)) fs.closeSync(this.fd);
  }
}

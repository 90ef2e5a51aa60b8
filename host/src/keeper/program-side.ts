import fs from 'node:fs';

/** Long enough for node-pty's thread to reap the program. */
const REAPED_MS = 10;

const held = new Set<ProgramSide>();
process.on('SIGCHLD', () => setTimeout(() => held.forEach((side) => side.releaseIfEnded()), REAPED_MS));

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
  private readonly fd: number;

  constructor(
    device: string,
    private readonly pid: number,
    private readonly readRest: () => void,
  ) {
    this.fd = fs.openSync(device, fs.constants.O_RDWR | fs.constants.O_NOCTTY);
    held.add(this);
  }

  releaseIfEnded(): void {
    if (!isGone(this.pid)) return;
    this.readRest();
    this.release();
  }

  release(): void {
    if (held.delete(this)) fs.closeSync(this.fd);
  }
}

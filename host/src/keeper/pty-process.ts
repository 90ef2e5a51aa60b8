import fs from 'node:fs';
import type { Socket } from 'node:net';
import { codeOf } from '@belay/sdk';
import type { TerminalSize } from '@belay/sdk';
import { spawn, type IPty } from 'node-pty';
import { foregroundGroup } from '../processes';
import { drain, drainBeforeDestroy } from './last-output';
import { ProgramSide } from './program-side';
import type { SpawnRequest } from './protocol';

/** Input that a program has not read yet. Far above any paste; a bound against a program that never reads. */
const MAX_QUEUED_INPUT_BYTES = 16 * 1024 * 1024;
/** The PTY takes a few KB at a time, so a longer wait slows large pastes, and a shorter one spins. */
const INPUT_RETRY_MS = 2;
const STALLED_INPUT_RETRY_MS = 50;

/** node-pty has these on every Unix terminal and leaves them out of its types. */
interface UnixPty extends IPty {
  readonly _socket: Socket;
  readonly fd: number;
  readonly ptsName: string;
}

export interface PtyListener {
  output(data: string): void;
  exited(code: number): void;
}

/** A program in a PTY, with node-pty's traps fenced off. */
export class PtyProcess {
  private readonly pty: UnixPty;
  private running = true;
  private input: Buffer[] = [];
  private queuedBytes = 0;
  private retry: NodeJS.Timeout | undefined;
  private stalledRetries = 0;

  constructor({ file, args, cwd, env, size }: SpawnRequest, listener: PtyListener) {
    this.pty = spawn(file, [...args], { ...size, cwd, env: { ...env }, name: env.TERM }) as UnixPty;
    const { _socket: stream, fd, ptsName, pid } = this.pty;
    drainBeforeDestroy(stream, fd);
    const programSide = new ProgramSide(ptsName, pid, () => drain(stream, fd));
    this.pty.onData((data) => listener.output(data));
    this.pty.onExit(({ exitCode, signal }) => {
      this.running = false;
      this.dropInput();
      programSide.release();
      listener.exited(signal ? 128 + signal : exitCode);
    });
  }

  get pid(): number {
    return this.pty.pid;
  }

  /** Whether the program itself, rather than a job that it started, has the terminal. */
  get inForeground(): boolean | undefined {
    const group = foregroundGroup(this.pid);
    return group === undefined ? undefined : group === this.pid;
  }

  /** Writes to the descriptor itself: node-pty's own `write` spins while the program is not reading. */
  write(bytes: Buffer): void {
    if (!this.running) throw new Error('its process has ended');
    if (this.queuedBytes + bytes.length > MAX_QUEUED_INPUT_BYTES) throw new Error('it is not reading its input');
    this.input.push(bytes);
    this.queuedBytes += bytes.length;
    if (!this.retry) this.flushInput();
  }

  resize({ cols, rows }: TerminalSize): void {
    if (this.running) this.pty.resize(cols, rows);
  }

  /** The program's last output comes all the same. */
  pause(): void {
    this.pty.pause();
  }

  resume(): void {
    this.pty.resume();
  }

  signal(signal: NodeJS.Signals): void {
    if (this.running) this.pty.kill(signal);
  }

  private flushInput(): void {
    this.retry = undefined;
    try {
      for (let next = this.input[0]; next; next = this.input[0]) {
        const written = fs.writeSync(this.pty.fd, next);
        this.stalledRetries = 0;
        this.queuedBytes -= written;
        if (written < next.length) this.input[0] = next.subarray(written);
        else this.input.shift();
      }
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') return this.dropInput();
      const waitMs = Math.min(INPUT_RETRY_MS * ++this.stalledRetries, STALLED_INPUT_RETRY_MS);
      this.retry = setTimeout(() => this.flushInput(), waitMs);
    }
  }

  private dropInput(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.input = [];
    this.queuedBytes = 0;
  }
}

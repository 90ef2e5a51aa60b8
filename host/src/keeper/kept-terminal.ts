import type { TerminalColors, TerminalSize } from '@belay/sdk';
import { inputKind } from './input-kinds';
import type { Exit, Observation, SpawnRequest, TerminalInfo, ViewerEvent } from './protocol';
import { PtyProcess } from './pty-process';
import type { RightOfWay } from './right-of-way';
import { ScreenModel } from './screen/screen-model';
import { StatusLog } from './status-log';
import { Viewer } from './viewer';
import { Watcher, type WatcherOutlet } from './watcher';

const REPORTS_OFF = '\x1b[?9;1000;1002;1003;1004;1006;1016;2031l';

/** One program, its screen, and whoever is looking. It outlasts the program, until the host removes it. */
export class KeptTerminal {
  readonly screen: ScreenModel;
  readonly viewers = new Map<number, Viewer>();
  /** When a person's keys last reached the program. */
  typedAt = 0;
  /** Tells a returning host whether its last write got here. */
  mark = '';
  private readonly id: string;
  private readonly process: PtyProcess;
  private readonly statuses = new StatusLog();
  private watcher: Watcher | undefined;
  private exit: Exit | null = null;
  private held: { input: Buffer[]; timer: NodeJS.Timeout } | undefined;
  private observations = 0;
  /** Whether mouse or focus reports were last asked for by a job, such as an editor under a shell. */
  private jobWantsReports = false;
  private disposed = false;

  constructor(
    request: SpawnRequest,
    colors: () => TerminalColors,
    private readonly rightOfWay: RightOfWay,
  ) {
    this.id = request.terminal;
    this.process = new PtyProcess(request, {
      output: (data) => {
        const since = performance.now();
        this.show(data);
        rightOfWay.worked(this.process, since);
      },
      exited: (code) => this.end(code),
    });
    this.screen = new ScreenModel(request, {
      colors,
      answer: (reply) => this.offer(Buffer.from(reply)),
      statusReported: (body) => this.statuses.add(body),
      reportsRequested: () => (this.jobWantsReports = this.process.inForeground === false),
    });
  }

  get info(): TerminalInfo {
    return { terminal: this.id, pid: this.process.pid, exit: this.exit };
  }

  get painting(): boolean {
    return this.screen.painting;
  }

  colorsChanged(): void {
    // A job that died without tidying up would have its report typed at the shell.
    if (!(this.jobWantsReports && this.process.inForeground)) this.screen.colorScheme.changed();
  }

  write(data: string, { binary = false, own = false, mark = this.mark } = {}): void {
    this.mark = mark;
    const bytes = Buffer.from(data, binary ? 'latin1' : 'utf8');
    if (own) return this.process.write(bytes);
    if (inputKind(data) === 'keys') {
      if (this.held) return void this.held.input.push(bytes);
      this.typedAt = Date.now();
      this.rightOfWay.typedIn(this.process);
    } else if (this.jobWantsReports && this.process.inForeground) {
      // The job died without tidying up, and the shell would take the report for typing.
      this.jobWantsReports = false;
      return this.show(REPORTS_OFF);
    }
    this.process.write(bytes);
  }

  hold(forMs: number): void {
    const input = this.held?.input ?? [];
    clearTimeout(this.held?.timer);
    this.held = forMs > 0 ? { input, timer: setTimeout(() => this.hold(0), forMs) } : undefined;
    if (this.held || input.length === 0) return;
    this.typedAt = Date.now();
    this.offer(Buffer.concat(input));
  }

  resize(size: TerminalSize): void {
    if (this.exit || (size.cols === this.screen.size.cols && size.rows === this.screen.size.rows)) return;
    this.process.resize(size);
    this.screen.resize(size);
    for (const viewer of this.viewers.values()) viewer.resized(size);
    this.watcher?.changed();
  }

  signal(signal: NodeJS.Signals): void {
    this.process.signal(signal);
  }

  attach(id: number, history: number, send: (event: ViewerEvent) => void): void {
    this.viewers.set(id, new Viewer(send, () => this.screen.snapshot(history)));
  }

  detach(id: number): void {
    this.viewers.get(id)?.dispose();
    this.viewers.delete(id);
  }

  watch(afterSeq: number, outlet: WatcherOutlet): Observation {
    this.watcher?.dispose();
    this.watcher = new Watcher(this, outlet, afterSeq);
    return this.watcher.take();
  }

  observe(afterSeq: number): Observation {
    const { id: terminal, typedAt, exit } = this;
    return {
      terminal,
      number: ++this.observations,
      at: Date.now(),
      statuses: this.statuses.after(afterSeq),
      frame: this.screen.frame(),
      typedAt,
      exit,
    };
  }

  /** Forgets everything that belonged to a host's connection. */
  release(): void {
    for (const id of this.viewers.keys()) this.detach(id);
    this.watcher?.dispose();
    this.watcher = undefined;
    this.hold(0);
  }

  dispose(): void {
    this.disposed = true;
    this.release();
    this.process.signal('SIGKILL');
    this.screen.dispose();
  }

  private show(data: string): void {
    if (this.disposed) return;
    // Viewers first, so that an echo is on its way while it is parsed here.
    for (const viewer of this.viewers.values()) viewer.output(data);
    this.screen.write(data);
    this.watcher?.changed();
  }

  /** For input whose sender is not waiting to hear how it went. */
  private offer(bytes: Buffer): void {
    try {
      this.process.write(bytes);
    } catch {
      // The program has ended, or never reads.
    }
  }

  private end(code: number): void {
    this.exit = { code, at: Date.now() };
    for (const viewer of this.viewers.values()) viewer.finish();
    this.watcher?.flush();
  }
}

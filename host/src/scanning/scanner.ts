import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Home, Installation } from '../home';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import type { Job, Progress } from './job';
import { ScanThread } from './scan-thread';

/** Long enough to serve a person who is trying one report after another; a thread holds some 40 MB. */
const IDLE_MS = 60_000;
/** A runner pauses many times a second. This leaves room for a slow disk and a loaded machine. */
const SILENCE_MS = 120_000;

export interface SecondWorker extends Pick<Scanner, 'run'> {
  retire(): void;
}

/** Runs bulk work away from the loop that carries keystrokes, in one worker that lives only while it is needed. */
@singleton()
export class Scanner {
  private thread: ScanThread | undefined;
  private readonly version: string;

  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
    @inject(LOG) private readonly log: Log,
    @inject(Kernel) kernel: Kernel,
  ) {
    this.version = installation.version;
    // A worker keeps the plugins that it started with.
    kernel.onChanged(() => this.thread?.retire());
  }

  /** Rejects when the job throws, or the worker crashes or hangs. The next call starts a new worker. */
  async run<Input, Output>(
    job: Job<Input, Output>,
    input: NoInfer<Input>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Output> {
    try {
      if (!this.thread?.takesOrders) this.thread = this.startThread();
      return (await this.thread.run(job.name, input, onProgress)) as Output;
    } catch (err) {
      this.log.warn({ err, job: job.name }, 'a scan failed');
      throw err;
    }
  }

  /** A worker of the caller's own, for a backlog so large that a second core is worth the memory. Retire it after. */
  startSecond(): SecondWorker {
    const thread = this.startThread();
    return {
      run: <Input, Output>(job: Job<Input, Output>, input: Input, onProgress?: (progress: Progress) => void) =>
        thread.run(job.name, input, onProgress) as Promise<Output>,
      retire: () => thread.retire(),
    };
  }

  private startThread(): ScanThread {
    // The worker on disk would be the new version's, and would expect that version's tables.
    if (this.installation.version !== this.version) {
      throw new BelayError('wrong_state', 'Belay has been updated. Run `belay restart`; no agent is ended by it.');
    }
    return new ScanThread({
      script: this.installation.scanWorker,
      place: { home: this.home.root, installation: this.installation.root },
      idleMs: IDLE_MS,
      silenceMs: SILENCE_MS,
    });
  }
}

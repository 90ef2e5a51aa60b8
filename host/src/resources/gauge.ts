import type { ResourceUse } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { hasProcess, Sessions } from '../sessions';
import { ProcSampler } from './proc-sampler';
import { sampleWithPs } from './ps-sampler';
import { addUp, type Roots } from './trees';

/** Windows that ask within this share one pass. It is less than the pause between one window's questions. */
const FRESH_MS = 4000;

/** Measures all sessions in one pass, and only when asked: with no window open it does nothing. */
@singleton()
export class Gauge {
  private readonly proc = new ProcSampler();
  private last: { at: number; pids: string; use: Promise<ResourceUse[]> } | undefined;

  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  read(): Promise<ResourceUse[]> {
    const running = this.sessions.all().filter(hasProcess);
    const roots = new Map(running.flatMap(({ id, run }) => (run.pid ? [[run.pid, id] as const] : [])));
    const pids = [...roots.keys()].join();
    if (this.last?.pids !== pids || performance.now() - this.last.at > FRESH_MS)
      this.last = { at: performance.now(), pids, use: this.measure(roots) };
    return this.last.use;
  }

  private async measure(roots: Roots): Promise<ResourceUse[]> {
    if (roots.size === 0) return [];
    return addUp(await (process.platform === 'linux' ? this.proc.sample(roots) : sampleWithPs(roots)));
  }
}

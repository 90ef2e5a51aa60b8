import { inject, singleton } from 'tsyringe';
import { KeeperLink } from '../keeper';
import { Kernel } from '../kernel';
import { foregroundFolder } from '../processes';
import { layoutOf } from '../projects';
import { isAgent } from '../providers';
import { hasProcess, Sessions } from '../sessions';
import { LiveCheckouts } from './live-checkouts';

/** A screen that has stood still this long is back at its prompt, or at least between two things. */
const REST_MS = 400;
/** A server's log comes to rest again and again, and says nothing about files. Nobody types in it, though. */
const AFTER_TYPING_MS = 10 * 60_000;

/** A shell reports nothing. So when one comes to rest after typing, this looks where it is and what it has changed. */
@singleton()
export class ShellFollower {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
  ) {}

  start(): void {
    this.keeper.onObserved(({ terminal, at, typedAt }) => {
      if (at - typedAt > AFTER_TYPING_MS) return;
      const record = this.sessions.all().find(({ run }) => run.terminal === terminal);
      const provider = record && this.kernel.plugins.get(record.run.provider);
      if (!provider || isAgent(provider)) return;
      clearTimeout(this.timers.get(record.id));
      this.timers.set(
        record.id,
        setTimeout(() => void this.look(record.id), REST_MS),
      );
    });
  }

  private async look(id: string): Promise<void> {
    this.timers.delete(id);
    const before = this.sessions.find(id);
    const place = before?.run.pid && hasProcess(before) ? await foregroundFolder(before.run.pid) : undefined;
    if (!place || this.sessions.find(id)?.run.terminal !== before?.run.terminal) return;
    const { checkout, project } = this.sessions.update(id, ({ run }) => ({ run: { ...run, place } }));
    const here = 'folder' in place ? layoutOf(place.folder)?.checkout : undefined;
    for (const folder of new Set([checkout ?? project, here ?? project])) this.checkouts.refresh(folder);
  }
}

import { messageOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Providers } from '../providers';
import { isDozing, Launcher, Sessions } from '../sessions';

/** Resumes an agent that was parked for idleness as soon as it has a prompt, an errand's or any other. */
@singleton()
export class Waker {
  private readonly waking = new Set<string>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Providers) private readonly providers: Providers,
  ) {}

  start(): void {
    // Later, since the prompt may be part of a transaction that is still open.
    this.sessions.onChanged(({ id, parkedBy }) => parkedBy === 'idle' && queueMicrotask(() => void this.review(id)));
    // For those that an earlier host left. The first search ends after the host has an address to give them.
    this.providers.onChanged(() => this.sessions.all().forEach(({ id }) => void this.review(id)));
  }

  private async review(id: string): Promise<void> {
    const record = this.sessions.find(id);
    const hasPrompt = record?.queue.some(({ status }) => status === 'queued');
    if (!record || !isDozing(record) || !hasPrompt || this.waking.has(id)) return;
    this.waking.add(id);
    try {
      await this.launcher.resume(id, { shell: false, fresh: false });
    } catch (error) {
      this.giveUp(id, `It could not be resumed for its prompt. ${messageOf(error)}`);
    } finally {
      this.waking.delete(id);
    }
  }

  /** As any other parked session, it then fails its errands rather than keep their senders waiting. */
  private giveUp(id: string, notice: string): void {
    const record = this.sessions.find(id);
    if (!record || !isDozing(record)) return;
    this.sessions.update(id, ({ run }) => ({ run: { ...run, parkedBy: 'shutdown', notices: [notice] } }));
  }
}

import type { Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { currentBranch } from '../git';
import { Sessions } from './sessions';

/** Reads a session's branch again whenever it comes to rest, since its work may have switched it. */
@singleton()
export class BranchFollower {
  private readonly restingSince = new Map<string, number>();

  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  start(): void {
    this.sessions.onRemoved((id) => this.restingSince.delete(id));
    this.sessions.onChanged((session) => void this.follow(session));
  }

  private async follow({ id, cwd, state, stateSince }: Session): Promise<void> {
    if (state !== 'ready' || this.restingSince.get(id) === stateSince) return;
    this.restingSince.set(id, stateSince);
    const branch = await currentBranch(cwd);
    if (this.restingSince.has(id)) this.sessions.update(id, () => ({ branch }));
  }
}

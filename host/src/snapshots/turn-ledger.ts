import { createHash } from 'node:crypto';
import { messageOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Git } from '../git';
import { SnapshotTable, type Boundary, type TurnKey } from './snapshot-table';

export const MISSED = 'Belay did not see this boundary of the turn.';
const EXPIRED = 'It is older than the turns that snapshots.keepTurns keeps.';

/** An id as it is, where it can be part of a ref. */
const refPart = (id: string) =>
  /^[\w-]{1,80}$/.test(id) ? id : createHash('sha256').update(id).digest('hex').slice(0, 20);

/** Stores finished turns: their rows, and the refs that keep their commits from git's garbage collection. */
@singleton()
export class TurnLedger {
  constructor(
    @inject(SnapshotTable) private readonly table: SnapshotTable,
    @inject(Git) private readonly git: Git,
  ) {}

  async finish(
    key: TurnKey,
    { end, conversationId, keep }: { end: Boundary; conversationId: string | null; keep: number },
  ): Promise<void> {
    const start = this.table.startOf(key) ?? { lost: MISSED };
    const number = conversationId ? this.table.countInConversation(conversationId) + 1 : key.turn;
    const ref = `refs/belay/turns/${refPart(conversationId ?? key.sessionId)}/${number}`;
    const updates = Object.entries({ start, end }).flatMap(([edge, { commit }]) =>
      commit ? `update ${ref}/${edge} ${commit}\n` : [],
    );
    try {
      if (updates.length > 0)
        await this.git.read(key.repository, ['update-ref', '--stdin'], { input: updates.join('') });
      const commits = { start: start.commit ?? null, end: end.commit ?? null };
      this.table.finish(key, {
        conversationId,
        ...commits,
        ref: updates.length > 0 ? ref : null,
        lost: start.lost ?? end.lost ?? null,
      });
    } catch (error) {
      this.table.finish(key, { conversationId, start: null, end: null, ref: null, lost: messageOf(error) });
    }

    const expired = this.table
      .expire(key.repository, keep, EXPIRED)
      .map((old) => `delete ${old}/start\ndelete ${old}/end\n`);
    if (expired.length > 0) await this.git.read(key.repository, ['update-ref', '--stdin'], { input: expired.join('') });
  }
}

import { inject, singleton } from 'tsyringe';
import { Bases, refOf, shortRef, type Base, type CheckoutLayout } from '../checkouts';
import { Trees } from '../diffs';
import { Git } from '../git';
import { DATABASE, type Database } from '../store';

export const STARTS_TABLE = `CREATE TABLE review_starts (
  checkout TEXT NOT NULL,
  branch TEXT NOT NULL, -- empty on a detached HEAD
  head TEXT, -- null before the first commit
  PRIMARY KEY (checkout, branch)
) STRICT`;

/** Where a branch's own work begins. */
export interface Baseline {
  branch: string | null;
  from: string;
  /** The branch that it left there. Null where it has none, and `from` is where Belay first saw it. */
  base: string | null;
}

@singleton()
export class Baselines {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
    @inject(Trees) private readonly trees: Trees,
    @inject(DATABASE) private readonly database: Database,
  ) {}

  async of(layout: CheckoutLayout): Promise<Baseline> {
    const { checkout } = layout;
    const [branch, head] = await Promise.all([this.git.branchOf(checkout), this.git.commitOf(checkout, 'HEAD')]);
    const base = head ? await this.baseOf(layout, branch) : undefined;
    const tips = base ? await this.bases.tips(checkout, base) : [];
    const fork = head && tips.length > 0 && (await this.git.ask(checkout, 'merge-base', head, ...tips));
    if (base && fork) return { branch, from: fork, base: shortRef(refOf(base)) };

    const start = this.firstSeen(checkout, branch, head ?? null);
    if (!head || !start) return { branch, from: await this.trees.empty(checkout), base: null };
    const shared = await this.git.ask(checkout, 'merge-base', head, start);
    // The history was replaced, so the count starts again.
    if (!shared) this.forget(checkout);
    return { branch, from: shared ?? head, base: null };
  }

  /** The HEAD at which a branch was first seen, which is the given one if that is now. */
  firstSeen(checkout: string, branch: string | null, head: string | null): string | null {
    const row = this.database
      .prepare<[string, string], { head: string | null }>(
        'SELECT head FROM review_starts WHERE checkout = ? AND branch = ?',
      )
      .get(checkout, branch ?? '');
    if (!row) this.database.prepare('INSERT INTO review_starts VALUES (?, ?, ?)').run(checkout, branch ?? '', head);
    return row ? row.head : head;
  }

  forget(checkout: string): void {
    this.database.prepare('DELETE FROM review_starts WHERE checkout = ?').run(checkout);
  }

  /** What a worktree lands on; else the repository's default branch; and for that one itself, its upstream. */
  private async baseOf(layout: CheckoutLayout, branch: string | null): Promise<Base | undefined> {
    const { checkout } = layout;
    const landsOn = layout.linked && (await this.bases.of(layout, { path: checkout, branch }));
    if (landsOn) return landsOn;
    const remoteDefault = await this.git.ask(checkout, 'symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD');
    for (const name of remoteDefault ? [remoteDefault.replace('refs/remotes/origin/', '')] : ['main', 'master']) {
      if (name === branch) break;
      const usual =
        (await this.bases.local(checkout, name)) ?? (remoteDefault && (await this.bases.remote(checkout, name)));
      if (usual) return usual;
    }
    const upstream = branch && (await this.bases.local(checkout, branch))?.upstream;
    return upstream ? { local: undefined, upstream } : undefined;
  }
}

import fs from 'node:fs';
import path from 'node:path';
import type { ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { realFolder } from '../base';
import { Locator } from '../checkouts';
import { CONFINER, Launcher, WorkerRules, type Confiner, type Origin, type SessionRecord } from '../sessions';
import { Creator } from './creator';

interface Opening extends Origin {
  /** What an unnamed branch is named after, where the session has neither a name nor a prompt. */
  task?: string;
  /** Hears where the session will start, as soon as its worktree stands. */
  onWorktree?: (cwd: string) => void;
}

/** Opens a session, with a new worktree if one is asked for. A start that fails takes that worktree away again. */
@singleton()
export class SessionOpener {
  constructor(
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(WorkerRules) private readonly rules: WorkerRules,
    @inject(CONFINER) private readonly confiner: Confiner,
    @inject(Creator) private readonly creator: Creator,
    @inject(Locator) private readonly locator: Locator,
  ) {}

  async open(
    { worktree: wish, ...input }: ParsedInputOf<'sessions.open'>,
    { task, onWorktree, ...origin }: Opening,
  ): Promise<SessionRecord> {
    if (origin.openedBy) this.rules.checkRoom(origin.openedBy);
    if (!wish) return this.launcher.open(input, origin);
    if (origin.openedBy) this.confiner.checkOpener(origin.openedBy, input.cwd);
    const source = this.locator.repository(input.cwd);
    const created = await this.creator.create(source, wish, input.name ?? input.prompt ?? task);
    // In a monorepo, the session starts in the same subfolder of the new worktree.
    const inside = path.join(
      created.path,
      source.checkout ? path.relative(source.checkout, realFolder(input.cwd)) : '',
    );
    try {
      const cwd = fs.existsSync(inside) ? inside : created.path;
      onWorktree?.(cwd);
      return await this.launcher.open({ ...input, cwd }, { ...origin, notices: created.notices });
    } catch (error) {
      await created.undo();
      throw error;
    }
  }
}

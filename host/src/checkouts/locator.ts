import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { isWithin, KeyedQueue, realFolder } from '../base';
import { layoutOf, type Layout } from '../projects';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';

export type CheckoutLayout = Layout & { checkout: string };

/** Turns what a caller named into a repository or a checkout, and lets one action at a time change a repository. */
@singleton()
export class Locator {
  private readonly actions = new KeyedQueue();

  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  repository(folder: string): Layout {
    const layout = layoutOf(realFolder(folder));
    if (layout) return layout;
    throw new BelayError(
      'not_repository',
      `${folder} is not in a git repository. Run \`git init\` and commit, or choose another folder.`,
    );
  }

  checkout({ path, session }: { path?: string; session?: string }): CheckoutLayout {
    const folder = session === undefined ? path : this.sessions.get(session).cwd;
    if (folder === undefined) throw new BelayError('invalid_input', 'Name a session or a path.');
    const { checkout, ...layout } = this.repository(folder);
    if (checkout) return { ...layout, checkout };
    throw new BelayError(
      'not_repository',
      `${folder} is a bare repository, with no files of its own. Choose one of its worktrees.`,
    );
  }

  /** The sessions that belong to a checkout, and the shells that have gone into it. */
  sessionsIn(checkout: string): SessionRecord[] {
    return this.sessions.all().filter((record) => {
      const { place } = record.run;
      return (
        record.checkout === checkout ||
        (hasProcess(record) &&
          place &&
          'folder' in place &&
          isWithin(checkout, place.folder) &&
          layoutOf(place.folder)?.checkout === checkout)
      );
    });
  }

  /** The sessions that run anywhere below a folder: also in a worktree, submodule or repository nested in it. */
  runningUnder(folder: string): SessionRecord[] {
    return this.sessions
      .all()
      .filter(hasProcess)
      .filter(
        ({ cwd, run: { place } }) =>
          isWithin(folder, cwd) || (place && 'folder' in place && isWithin(folder, place.folder)),
      );
  }

  exclusively<Result>({ commonDir }: Layout, action: () => Promise<Result>): Promise<Result> {
    return this.actions.run(commonDir, action);
  }
}

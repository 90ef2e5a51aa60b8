import fs from 'node:fs/promises';
import path from 'node:path';
import { BelayError, type OutputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { whenMissing } from '../base';
import { Bases, operationInProgress, Progress, shortRef, type Base, type CheckoutLayout } from '../checkouts';
import { Capture, changesIn, Git, tryMerge } from '../git';
import { listOf } from '../worktrees';

export function conflictError(base: string, files: readonly string[]): BelayError {
  const wayOut = 'Nothing was changed. `belay worktree resolve S` asks the agent to resolve it.';
  return new BelayError('conflict', `This conflicts with ${base} in ${listOf(files)}. ${wayOut}`);
}

export function checkSettled(layout: CheckoutLayout): void {
  const unfinished = operationInProgress(layout);
  if (!unfinished) return;
  const message = `${layout.checkout} is in the middle of a ${unfinished}. Finish or abort that first.`;
  throw new BelayError('wrong_state', message);
}

/** Commit, push and update: the steps of landing that also stand alone. Each runs the user's own hooks. */
@singleton()
export class BranchActions {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Capture) private readonly capture: Capture,
    @inject(Bases) private readonly bases: Bases,
    @inject(Progress) private readonly progress: Progress,
  ) {}

  /** The branch of a checkout that is in the middle of nothing. */
  async settledBranch(layout: CheckoutLayout): Promise<string> {
    checkSettled(layout);
    const branch = await this.git.branchOf(layout.checkout);
    if (branch) return branch;
    throw new BelayError(
      'wrong_state',
      `${layout.checkout} is on a detached HEAD. Give it a branch with \`git switch -c NAME\`.`,
    );
  }

  /** If a hook refuses the commit, what was staged and what was not stays as it was. */
  async commit(layout: CheckoutLayout, message: string): Promise<string> {
    const { checkout, gitDir, main } = layout;
    await this.settledBranch(layout);
    if ((await changesIn(this.git, checkout)).length === 0)
      throw new BelayError('wrong_state', `There is nothing to commit in ${checkout}.`);
    const index = path.join(gitDir, 'index');
    const before = await fs.readFile(index).catch(whenMissing(undefined));
    await this.progress.during(main, 'Committing', async () => {
      await this.git.act(checkout, ['add', '--all']);
      await this.git
        .act(checkout, ['commit', '--quiet', '--file=-'], { input: message })
        .catch(async (error: unknown) => {
          // By git's own lock and rename, so that a git that runs just now is neither overwritten nor misled.
          if (before)
            await fs.writeFile(`${index}.lock`, before, { flag: 'wx' }).then(
              () => fs.rename(`${index}.lock`, index),
              () => undefined,
            );
          throw error;
        });
    });
    return this.git.read(checkout, ['rev-parse', 'HEAD']);
  }

  async push(layout: CheckoutLayout): Promise<string> {
    const { checkout, main } = layout;
    const branch = await this.settledBranch(layout);
    const ref = `refs/heads/${branch}`;
    const own = (await this.bases.local(checkout, branch))?.upstream;
    // A branch that tracks its base must not be pushed onto that.
    const remote = own?.remote ?? (await this.bases.remote(checkout, ''))?.upstream?.remote;
    if (!remote)
      throw new BelayError(
        'wrong_state',
        `${main} has no remote to push to. Add one with \`git remote add origin URL\`.`,
      );
    const args = [
      'push',
      '--quiet',
      ...(own?.remoteRef === ref ? [] : ['--set-upstream']),
      '--',
      remote,
      `${ref}:${ref}`,
    ];
    await this.progress.during(main, `Pushing ${branch}`, () => this.git.act(checkout, args));
    return `${remote}/${branch}`;
  }

  async update(layout: CheckoutLayout): Promise<OutputOf<'checkouts.update'>> {
    const { checkout } = layout;
    const base = await this.updateSource(layout);
    const notices = [(await this.bases.fetch(layout, base)) ?? []].flat();
    const { ref, from, conflicts } = await this.conflictsWith(layout, base);
    if (conflicts.length > 0) throw conflictError(from, conflicts);
    const commits = await this.git.count(checkout, `HEAD..${ref}`);
    if (commits === 0) return { from, commits, notices };
    await this.git
      .act(checkout, ['merge', '--quiet', '--ff', '--no-edit', '--no-autostash', '--no-overwrite-ignore', ref])
      .catch(async (error: unknown) => {
        if (operationInProgress(layout) === 'merge') await this.git.run(checkout, ['merge', '--abort']);
        throw error;
      });
    return { from, commits, notices };
  }

  /** A worktree follows its base, and any other checkout its upstream. */
  async updateSource(layout: CheckoutLayout): Promise<Base> {
    const branch = await this.settledBranch(layout);
    const base = layout.linked ? await this.bases.of(layout, { path: layout.checkout, branch }) : undefined;
    const { upstream } = (await this.bases.local(layout.checkout, branch)) ?? {};
    if (base ?? upstream) return base ?? { local: undefined, upstream };
    throw new BelayError('wrong_state', `${branch} has no base and no upstream to update from.`);
  }

  /** Where the checkout, with its uncommitted work or without, cannot be merged with a base. */
  async conflictsWith(layout: CheckoutLayout, base: Base): Promise<{ ref: string; from: string; conflicts: string[] }> {
    const newest = await this.bases.newest(layout.checkout, base);
    if (!newest) throw new BelayError('not_found', 'Its base is gone. `git branch --all` lists the branches.');
    const sides = ['HEAD', await this.capture.workingTree(layout)];
    const merges = await Promise.all(sides.map((side) => tryMerge(this.git, layout.checkout, side, newest.commit)));
    return {
      ref: newest.ref,
      from: shortRef(newest.ref),
      conflicts: [...new Set(merges.flatMap(({ conflicts }) => conflicts))],
    };
  }
}

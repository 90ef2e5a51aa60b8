import { BelayError, type OutputOf, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Bases, Locator, shortRef, type CheckoutLayout } from '../checkouts';
import { changesIn, Git, splitNul } from '../git';
import { BranchActions } from '../landing';
import { Forges, fullName, type Forge } from './github/forges';
import { Gh } from './github/gh';
import * as mutations from './github/mutations';
import { proposalFacts } from './github/queries';
import { pushRemoteOf } from './local-branches';
import { proposalText, usualTemplate } from './proposal-text';
import { baseOf, baseRefOf } from './pull-commits';

type Wish = Omit<ParsedInputOf<'pulls.create'>, 'path' | 'session'>;

/** Suggests and opens the pull request of a checkout's branch. */
@singleton()
export class Opener {
  constructor(
    @inject(Forges) private readonly forges: Forges,
    @inject(Gh) private readonly gh: Gh,
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
    @inject(BranchActions) private readonly actions: BranchActions,
    @inject(Locator) private readonly locator: Locator,
  ) {}

  async propose(layout: CheckoutLayout, base: string | undefined): Promise<OutputOf<'pulls.propose'>> {
    return (await this.prepare(layout, base)).proposal;
  }

  async create(layout: CheckoutLayout, wish: Wish): Promise<OutputOf<'pulls.create'>> {
    const { forge, repositoryId, proposal } = await this.prepare(layout, wish.base);
    const { branch, base, commits, notices } = proposal;
    const from = pushRemoteOf(forge, branch);
    const isFork = from.remote !== forge.remote;
    if (branch === base && !isFork) {
      const wayOut = 'Move the work to a branch of its own with `git switch -c NAME`.';
      throw new BelayError('wrong_state', `${branch} is the base itself. ${wayOut}`);
    }
    if (commits === 0) throw new BelayError('wrong_state', `${branch} has no commit that ${base} lacks. Commit first.`);

    await this.locator.exclusively(layout, () => this.actions.push(layout));
    const pull = await this.gh.change(forge, mutations.create, {
      repositoryId,
      baseRefName: base,
      headRefName: isFork ? `${from.owner}:${branch}` : branch,
      title: wish.title ?? proposal.title,
      body: wish.body ?? proposal.body,
      draft: wish.draft,
    });
    return { ...pull, notices };
  }

  private async prepare(layout: CheckoutLayout, wanted: string | undefined) {
    const { checkout } = layout;
    const branch = await this.actions.settledBranch(layout);
    const forge = await this.forges.of(layout);
    const facts = await this.gh.ask(forge, proposalFacts, { owner: forge.owner, name: forge.name });
    const base = wanted ?? (await this.publishedBase(forge, checkout, branch)) ?? facts.defaultBranchRef?.name ?? '';

    const isName = (await this.git.ask(checkout, 'check-ref-format', `refs/heads/${base}`)) !== undefined;
    const fetchProblem = isName ? await this.bases.fetch(layout, baseOf(forge, base)) : undefined;
    const tip = isName && (await this.git.commitOf(checkout, baseRefOf(forge, base)));
    if (!tip)
      throw new BelayError('not_found', `${fullName(forge)} has no branch "${base}". Push it, or choose another base.`);

    const log = [
      'log',
      '-z',
      '--reverse',
      '--no-merges',
      '--no-show-signature',
      '--format=%s%n%b',
      `${tip}..HEAD`,
      '--',
    ];
    const commits = splitNul(await this.git.read(checkout, log)).map((text) => {
      const [subject = '', ...lines] = text.split('\n');
      return { subject, body: lines.join('\n') };
    });
    const isDirty = (await changesIn(this.git, checkout)).length > 0;
    const proposal = {
      repository: fullName(forge),
      branch,
      base,
      ...proposalText(commits, usualTemplate(facts.pullRequestTemplates)),
      commits: commits.length,
      notices: [fetchProblem ?? [], isDirty ? 'Uncommitted changes are no part of the pull request.' : []].flat(),
    };
    return { forge, repositoryId: facts.id, proposal };
  }

  /** The branch that a worktree lands on, if GitHub has it too. */
  private async publishedBase(forge: Forge, path: string, branch: string): Promise<string | undefined> {
    const base = await this.bases.of(forge.layout, { path, branch });
    const name = shortRef(base?.upstream?.remoteRef ?? base?.local ?? '');
    return name && (await this.git.commitOf(path, baseRefOf(forge, name))) ? name : undefined;
  }
}

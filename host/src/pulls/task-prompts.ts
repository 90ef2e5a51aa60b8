import { BelayError, messageOf, type Pull, type PullCheck, type PullTask } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Bases, shortRef } from '../checkouts';
import { Git, tryMerge } from '../git';
import { fullName, type Forge } from './github/forges';
import { Gh } from './github/gh';
import { logTail } from './log-tail';
import { PromptWriter, type PullBrief } from './prompt-writer';
import { baseOf, baseRefOf, PullCommits } from './pull-commits';
import { headRemoteOf } from './pull-worktrees';

/** When a whole matrix fails, its logs say much the same. */
const MAX_LOGS = 5;

const nothingToDo = (pull: Pull, why: string) =>
  new BelayError('wrong_state', `#${pull.number} has ${why} now. Refresh to see how it stands.`);

/** Gathers what an agent needs for a task about a pull request, and refuses a task that has nothing to it. */
@singleton()
export class TaskPrompts {
  constructor(
    @inject(Gh) private readonly gh: Gh,
    @inject(Git) private readonly git: Git,
    @inject(Bases) private readonly bases: Bases,
    @inject(PullCommits) private readonly commits: PullCommits,
    @inject(PromptWriter) private readonly writer: PromptWriter,
  ) {}

  async of(forge: Forge, pull: Pull, task: PullTask): Promise<{ prompt: string; notices: string[] }> {
    const brief = { ...pull, remote: headRemoteOf(forge, pull) };
    switch (task) {
      case 'checkout':
        return { prompt: this.writer.checkout(brief), notices: [] };
      case 'checks':
        return this.checks(forge, brief);
      case 'comments':
        return { prompt: this.comments(brief), notices: [] };
      case 'conflict':
        return this.conflict(forge, brief);
    }
  }

  private async checks(forge: Forge, pull: PullBrief) {
    const failed = pull.checkRuns.filter(({ state }) => state === 'failed');
    if (failed.length === 0 && pull.checks === 'failed' && pull.truncated) {
      const wayOut = 'A fine-grained token may not read checks: log in through the browser with `gh auth login`.';
      throw new BelayError('wrong_state', `GitHub does not show the failing checks of #${pull.number}. ${wayOut}`);
    }
    if (failed.length === 0) throw nothingToDo(pull, 'no failing check');
    const withLogs = failed.filter(({ job }) => job !== null).slice(0, MAX_LOGS);
    const notices: string[] = [];
    const logOf = ({ name, job }: PullCheck) =>
      this.gh
        .download(forge, `repos/${fullName(forge)}/actions/jobs/${job}/logs`)
        .then(logTail, (error: unknown) => void notices.push(`The log of "${name}" is left out. ${messageOf(error)}`));
    const checks = await Promise.all(
      failed.map(async (check) => ({ ...check, log: withLogs.includes(check) ? await logOf(check) : undefined })),
    );
    return { prompt: this.writer.checks(pull, checks), notices };
  }

  private comments(pull: PullBrief): string {
    const threads = pull.threads.filter(({ resolved }) => !resolved);
    const latestVerdicts = new Map(
      pull.conversation.filter(({ verdict }) => verdict).map((each) => [each.author, each]),
    );
    const requests = [...latestVerdicts.values()].filter(({ verdict, body }) => verdict === 'changesRequested' && body);
    if (threads.length + requests.length === 0) throw nothingToDo(pull, 'no unresolved comment');
    return this.writer.comments(pull, requests, threads);
  }

  private async conflict(forge: Forge, pull: PullBrief) {
    const { layout } = forge;
    await this.commits.fetch(layout, pull);
    const fetchProblem = await this.bases.fetch(layout, baseOf(forge, pull.base));
    const base = baseRefOf(forge, pull.base);
    const { conflicts } = await tryMerge(this.git, layout.main, pull.head, base);
    if (conflicts.length === 0)
      throw fetchProblem ? new BelayError('git_failed', fetchProblem) : nothingToDo(pull, 'no conflict with its base');
    return { prompt: this.writer.conflict(pull, shortRef(base), conflicts), notices: [fetchProblem ?? []].flat() };
  }
}

import { PULL_FILTER_STATES, type OutputOf, type PullSummary } from '@belay/sdk';
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { absolutePath, parseCount, shortPath, table, type Cli } from '../cli';
import { Trouble } from './github/trouble';

const DEFAULT_LIMIT = 50;
const REVIEWS = { approved: 'approved', changesRequested: 'changes requested', required: 'required' };

function parseNumber(text: string): number {
  if (!/^#?[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a pull request's number, such as 12.");
  return Number(text.replace('#', ''));
}

function pullTable(pulls: readonly PullSummary[]): string {
  const rows = pulls.map(({ number, state, checks, review, author, branch, title }) => [
    `#${number}`,
    state,
    checks ?? '-',
    review ? REVIEWS[review] : '-',
    author ?? '(deleted)',
    branch,
    title,
  ]);
  return table([['PR', 'STATE', 'CHECKS', 'REVIEW', 'AUTHOR', 'BRANCH', 'TITLE'], ...rows]);
}

/** With a problem it fails, and still prints what GitHub last said. */
function printList(cli: Cli, pulls: PullSummary[], { problem, fetchedAt }: OutputOf<'pulls.list'>): void {
  if (!problem) return cli.print(pulls, pulls.length > 0 ? pullTable(pulls) : 'No pull request fits.');
  const { code, message } = new Trouble(problem.kind, problem.message);
  const age = fetchedAt === null ? '' : `As of ${new Date(fetchedAt).toLocaleString()}:\n`;
  cli.printFailure({ code, message }, { pulls, fetchedAt }, pulls.length > 0 ? age + pullTable(pulls) : '');
}

export function addPullCommands(cli: Cli): void {
  const pr = cli.program.command('pr').description('List, open and check out pull requests, through your `gh`');

  cli
    .command('list', "List a repository's pull requests, the latest change first", pr)
    .argument('[DIR]', 'any folder of the repository', '.')
    .addOption(new Option('--state <state>', 'which ones').choices(PULL_FILTER_STATES).default('open' as const))
    .addOption(new Option('--mine', 'only those that you opened').conflicts('toReview'))
    .option('--to-review', 'only those that ask for your review')
    .option('--search <words>', 'only those with these words')
    .option('--limit <count>', 'at most this many', parseCount, DEFAULT_LIMIT)
    .action(async (folder, { state, mine, toReview, search, limit }) => {
      const people = (mine && 'mine') ?? (toReview && 'toReview');
      const pulls: PullSummary[] = [];
      for (let after: string | undefined; ;) {
        const page = await cli.call('pulls.list', {
          project: absolutePath(folder),
          state,
          people,
          text: search,
          after,
        });
        pulls.push(...(page.data?.items ?? []));
        after = page.data?.next ?? undefined;
        if (page.problem || !after || pulls.length >= limit) return printList(cli, pulls.slice(0, limit), page);
      }
    });

  cli
    .command('create', "Push a session's branch and open a pull request for it", pr)
    .argument('<S>', 'a session in the checkout')
    .option('--title <text>', "default: the first commit's subject")
    .option('--body <text>', "default: from the commits and the repository's template; - reads stdin")
    .option('--base <branch>', "default: the worktree's base, or else the repository's default branch")
    .option('--draft', 'open it as a draft')
    .action(async (session, { title, body, base, draft }) => {
      const pull = await cli.call('pulls.create', { session, title, body: await cli.text(body), base, draft });
      cli.print(pull, `Opened #${pull.number}: ${pull.url}`, pull.notices);
    });

  cli
    .command('checkout', 'Check a pull request out into a worktree of its own, even from a fork', pr)
    .argument('<NUMBER>', "the pull request's number", parseNumber)
    .option('--project <dir>', 'any folder of the repository', '.')
    .action(async (number, options) => {
      const project = absolutePath(options.project);
      const made = await cli.withProgress(project, cli.call('pulls.checkout', { project, number }));
      cli.print(made, `#${number} is checked out in ${shortPath(made.path)}.`, made.notices);
    });
}

import { MERGE_METHODS, type ParsedInputOf, type Pull, type PullCommit, type PullThread } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { fullName, type Forge } from './github/forges';
import { Gh } from './github/gh';
import * as queries from './github/queries';
import type { Paged } from './github/shapes';
import { Trouble } from './github/trouble';

/** Of one list in a pull request. */
const MAX_PAGES = 20;

const STATES = { open: ['OPEN'], merged: ['MERGED'], closed: ['CLOSED'], all: null };
const QUALIFIERS = {
  open: 'is:open',
  merged: 'is:merged',
  closed: 'is:closed is:unmerged',
  all: '',
  anyone: '',
  mine: 'author:@me',
  toReview: 'review-requested:@me',
};

/** Each word is quoted, so that none can act as a qualifier and reach into another repository. */
function searchFor(forge: Forge, qualifiers: string[], text: string): string {
  const words = (text.match(/[^\s"\\]+/g) ?? []).map((word) => `"${word}"`);
  return [`repo:${fullName(forge)}`, ...qualifiers, 'sort:updated-desc', ...words].filter(Boolean).join(' ');
}

function authorshipOf(login: string | null | undefined, opener: string | null): PullCommit['authorship'] {
  if (!login) return 'unlinked';
  return login === opener ? 'own' : 'other';
}

const notFound = (forge: Forge, what: string, wayOut: string) =>
  new Trouble('notFound', `${fullName(forge)} has no ${what}. ${wayOut}`);

/** Reads pull requests and issues from GitHub, afresh each time. */
@singleton()
export class PullReader {
  constructor(@inject(Gh) private readonly gh: Gh) {}

  list(forge: Forge, { state, people, text, after }: Omit<ParsedInputOf<'pulls.list'>, 'project'>) {
    const { owner, name } = forge;
    // The search index lags behind, so it is used only where nothing else can filter.
    if (people === 'anyone' && text.trim() === '')
      return this.gh.ask(forge, queries.listPulls, { owner, name, states: STATES[state], after });
    const search = searchFor(forge, ['is:pr', QUALIFIERS[state], QUALIFIERS[people]], text);
    return this.gh.ask(forge, queries.searchPulls, { search, after });
  }

  issues(forge: Forge, { text, after }: Omit<ParsedInputOf<'pulls.issues'>, 'project'>) {
    return this.gh.ask(forge, queries.searchIssues, { search: searchFor(forge, ['is:issue', 'is:open'], text), after });
  }

  async issue(forge: Forge, number: number) {
    const issue = await this.gh.ask(forge, queries.issue, { owner: forge.owner, name: forge.name, number });
    if (!issue) throw notFound(forge, `issue #${number}`, 'Check the number.');
    return issue;
  }

  async pull(forge: Forge, number: number): Promise<Pull> {
    const variables = { owner: forge.owner, name: forge.name, number };
    const { summary, details, ...allowed } = await this.gh.ask(forge, queries.pull, variables);
    if (!summary || !details) throw notFound(forge, `pull request #${number}`, '`belay pr list` lists the open ones.');

    let truncated = false;
    const whole = async <Node>({ more }: queries.Connection<Node>, id: string, first: Paged<Node> | null) => {
      const pages = first ? [first] : [];
      for (let after = first?.next; after && pages.length < MAX_PAGES; after = pages.at(-1)?.next)
        pages.push(await this.gh.ask(forge, more, { id, after }));
      truncated ||= Boolean(pages.at(-1)?.next) || pages.some(({ isPartial }) => isPartial);
      return pages.flatMap(({ nodes }) => nodes);
    };

    const { id } = details;
    const threads: PullThread[] = [];
    for (const thread of await whole(queries.threads, id, details.reviewThreads)) {
      threads.push({
        id: thread.id,
        path: thread.path,
        side: thread.diffSide === 'LEFT' ? 'before' : 'after',
        line: thread.isOutdated ? null : thread.line,
        resolved: thread.isResolved,
        outdated: thread.isOutdated,
        comments: await whole(queries.replies, thread.id, thread.comments),
      });
    }
    const comments = await whole(queries.comments, id, details.comments);
    // A comment on a line comes wrapped in a review that says nothing itself.
    const reviews = (await whole(queries.reviews, id, details.reviews)).filter(({ body, verdict }) => body || verdict);
    const commits = await whole(queries.commits, id, details.commits);
    const rollup = details.tip.nodes[0]?.commit.statusCheckRollup;
    const checkRuns = rollup ? await whole(queries.checks, rollup.id, rollup.contexts) : [];
    return {
      ...summary,
      id,
      body: details.body,
      createdAt: details.createdAt,
      baseCommit: details.baseRefOid,
      own: details.viewerDidAuthor,
      blocked: details.mergeStateStatus === 'BLOCKED',
      methods: MERGE_METHODS.filter((method) => allowed[method]),
      conversation: [...comments, ...reviews].sort((a, b) => a.at - b.at),
      threads,
      commits: commits.map(({ oid, messageHeadline, authoredDate, author }) => ({
        id: oid,
        subject: messageHeadline,
        author: author?.user ?? author?.name ?? '',
        authorship: authorshipOf(author?.user, summary.author),
        at: authoredDate,
      })),
      checkRuns,
      truncated,
    };
  }
}

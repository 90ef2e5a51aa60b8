import { account } from './pull-request';
import { refusal } from './schema';

const REVIEW_STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

const QUALIFIERS = {
  'is:pr': (item) => item.__typename === 'PullRequest',
  'is:issue': (item) => item.__typename === 'Issue',
  'is:open': ({ state = 'OPEN' }) => state === 'OPEN',
  'is:closed': ({ state = 'OPEN' }) => state !== 'OPEN',
  'is:merged': ({ state }) => state === 'MERGED',
  'is:unmerged': ({ state }) => state !== 'MERGED',
  'author:@me': ({ author }, viewer) => author?.login === viewer,
  'review-requested:@me': ({ reviewers }, viewer) => reviewers.includes(viewer),
  'sort:updated-desc': () => true,
};

/** The fields of GitHub's `Query` and `Mutation`. Each gets its arguments, then the login that asks. */
export function rootOf(github) {
  const node = (id) => {
    if (!github.nodes.has(id)) throw refusal('NOT_FOUND', `Could not resolve to a node with the global id of '${id}'`);
    return github.nodes.get(id);
  };
  const repository = (name) => {
    if (!github.repositories.has(name))
      throw refusal('NOT_FOUND', `Could not resolve to a Repository with the name '${name}'.`);
    return github.repositories.get(name);
  };
  const mutation =
    (act) =>
    ({ input }, viewer) => ({ pullRequest: act(input, viewer) });

  return {
    viewer: (_, viewer) => account(viewer),
    node: ({ id }) => node(id),
    repository: ({ owner, name }) => repository(`${owner}/${name}`),

    search({ query }, viewer) {
      const words = query.split(' ');
      const isScope = (word) => word.startsWith('repo:');
      const fits = (item, word) =>
        word.startsWith('"')
          ? item.title.toLowerCase().includes(word.slice(1, -1).toLowerCase())
          : QUALIFIERS[word](item, viewer);
      return words
        .filter(isScope)
        .map((word) => repository(word.slice('repo:'.length)))
        .flatMap(({ pulls, openIssues }) => [...pulls, ...openIssues])
        .filter((item) => words.every((word) => isScope(word) || fits(item, word)))
        .reverse();
    },

    createPullRequest: mutation(({ repositoryId, headRefName: head, draft, ...fields }, author) => {
      const base = node(repositoryId);
      const [headRefName, owner] = head.split(':').reverse();
      const headRepository = owner ? repository(base.nameWithOwner.replace(/^[^/]+/, owner)) : base;
      if (base.pullRequests({ states: ['OPEN'], headRefName }).some((pull) => pull.headRepository === headRepository))
        throw refusal('UNPROCESSABLE', `A pull request already exists for ${head}.`);
      return base.openPull({ ...fields, author, headRefName, headRepository, isDraft: draft });
    }),
    mergePullRequest: mutation(({ pullRequestId, ...how }) => {
      node(pullRequestId).merge(how);
      return node(pullRequestId);
    }),
    markPullRequestReadyForReview: mutation(({ pullRequestId }) =>
      Object.assign(node(pullRequestId), { isDraft: false }),
    ),
    addComment: mutation(({ subjectId, body }, viewer) => node(subjectId).comment(viewer, body)),
    addPullRequestReview: mutation(({ pullRequestId, event, body, commitOID, threads = [] }, viewer) => {
      const pull = node(pullRequestId);
      if (event !== 'COMMENT' && pull.author?.login === viewer)
        throw refusal('UNPROCESSABLE', 'Can not approve your own pull request');
      pull.review(viewer, REVIEW_STATES[event], body, { commitOID });
      for (const thread of threads) pull.startThread(viewer, thread);
    }),
    addPullRequestReviewThreadReply: mutation(({ pullRequestReviewThreadId: id, body }, viewer) =>
      node(id).reply(viewer, body),
    ),
    resolveReviewThread: mutation(({ threadId }) => (node(threadId).isResolved = true)),
    unresolveReviewThread: mutation(({ threadId }) => (node(threadId).isResolved = false)),
  };
}

import { z } from 'zod';
import type { Request } from './gh';
import { actor, CHECK, checkSchema, nextCursor, nodesOf, PAGE_INFO, paged, REMARK, remarkSchema } from './shapes';
import { SUMMARY, summarySchema, time, type Paged } from './shapes';

/** Everything that Belay reads from GitHub. A value is only ever a variable, never part of a document. */

const LIST_SIZE = 25;
/** The most that GitHub gives at once. */
const PAGE = 'first: 100';

function inRepository<Data>(name: string, variables: string, fields: string, reply: z.ZodType<Data>): Request<Data> {
  return {
    query: `query ${name}($owner: String!, $name: String!, ${variables}) {
      repository(owner: $owner, name: $name) { ${fields} } }`,
    reply: z.object({ repository: reply }).transform(({ repository }) => repository),
  };
}

function listOf<Item>(item: z.ZodType<Item>) {
  return z
    .object({ nodes: nodesOf(item), total: z.number(), pageInfo: nextCursor })
    .transform(({ nodes, total, pageInfo }) => ({ items: nodes, total, next: pageInfo }));
}

function search<Item>(type: string, fields: string, item: z.ZodType<Item>) {
  return {
    query: `query Search${type}s($search: String!, $after: String) {
      search(type: ISSUE, query: $search, first: ${LIST_SIZE}, after: $after) {
        total: issueCount ${PAGE_INFO} nodes { ... on ${type} { ${fields} } } } }`,
    reply: z.object({ search: listOf(item) }).transform((data) => data.search),
  };
}

export const viewer = {
  query: 'query Viewer { viewer { login } }',
  reply: z.object({ viewer: z.object({ login: z.string() }) }).transform((data) => data.viewer.login),
};

export const listPulls = inRepository(
  'Pulls',
  '$states: [PullRequestState!], $after: String',
  `pullRequests(states: $states, first: ${LIST_SIZE}, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
    total: totalCount ${PAGE_INFO} nodes { ${SUMMARY} } }`,
  z.object({ pullRequests: listOf(summarySchema) }).transform(({ pullRequests }) => pullRequests),
);

export const searchPulls = search('PullRequest', SUMMARY, summarySchema);

export const searchIssues = search(
  'Issue',
  'number title author { login } updatedAt',
  z.object({ number: z.number(), title: z.string(), author: actor, updatedAt: time }),
);

/** One query for all of a repository's checkouts: `$b0`… are branches, and `$n0`… known numbers. */
export function branchPulls(branches: number, numbers: number) {
  const names = (letter: string, length: number) => Array.from({ length }, (_, at) => `${letter}${at}`);
  const [byBranch, byNumber] = [names('b', branches), names('n', numbers)];
  const newest = 'first: 10, orderBy: { field: CREATED_AT, direction: DESC }';
  return inRepository(
    'BranchPulls',
    [...byBranch.map((key) => `$${key}: String!`), ...byNumber.map((key) => `$${key}: Int!`)].join(', '),
    [
      'defaultBranchRef { name }',
      ...byBranch.map((key) => `${key}: pullRequests(headRefName: $${key}, ${newest}) { nodes { ${SUMMARY} } }`),
      ...byNumber.map((key) => `${key}: pullRequest(number: $${key}) { ${SUMMARY} }`),
    ].join('\n'),
    z
      .looseObject({ defaultBranchRef: z.object({ name: z.string() }).nullable() })
      .transform((data): unknown => ({
        defaultBranch: data.defaultBranchRef?.name ?? null,
        byBranch: byBranch.map((key) => data[key]),
        byNumber: byNumber.map((key) => data[key]),
      }))
      .pipe(
        z.object({
          defaultBranch: z.string().nullable(),
          byBranch: z.array(z.object({ nodes: nodesOf(summarySchema) }).transform(({ nodes }) => nodes)),
          byNumber: z.array(summarySchema.nullable()),
        }),
      ),
  );
}

export const proposalFacts = inRepository(
  'Proposal',
  '',
  'id defaultBranchRef { name } pullRequestTemplates { filename body }',
  z.object({
    id: z.string(),
    defaultBranchRef: z.object({ name: z.string() }).nullable(),
    pullRequestTemplates: nodesOf(z.object({ filename: z.string().nullable(), body: z.string().nullable() })),
  }),
);

export const issue = inRepository(
  'Issue',
  '$number: Int!',
  `issue(number: $number) { title url body author { login } comments(last: 100) { nodes { ${REMARK} } } }`,
  z
    .object({
      issue: z
        .object({
          title: z.string(),
          url: z.string(),
          body: z.string(),
          author: actor,
          comments: z.object({ nodes: nodesOf(remarkSchema) }).transform(({ nodes }) => nodes),
        })
        .nullable(),
    })
    .transform((data) => data.issue),
);

/** A list inside a node, whose first page comes with that node and whose others are asked for by its id. */
export interface Connection<Node> {
  first: string;
  page: z.ZodType<Paged<Node>>;
  more: Request<Paged<Node>>;
}

function connection<Node>(type: string, field: string, fields: string, node: z.ZodType<Node>): Connection<Node> {
  const page = paged(node);
  const selection = `{ ${PAGE_INFO} nodes { ${fields} } }`;
  return {
    first: `${field}(${PAGE}) ${selection}`,
    page,
    more: {
      query: `query More($id: ID!, $after: String!) {
        node(id: $id) { ... on ${type} { page: ${field}(${PAGE}, after: $after) ${selection} } } }`,
      reply: z.object({ node: z.object({ page }) }).transform((data) => data.node.page),
    },
  };
}

export const comments = connection('PullRequest', 'comments', REMARK, remarkSchema);
export const reviews = connection('PullRequest', 'reviews', `${REMARK} state`, remarkSchema);
export const replies = connection('PullRequestReviewThread', 'comments', REMARK, remarkSchema);
export const checks = connection('StatusCheckRollup', 'contexts', CHECK, checkSchema);
export const threads = connection(
  'PullRequest',
  'reviewThreads',
  `id path line diffSide isResolved isOutdated ${replies.first}`,
  z.object({
    id: z.string(),
    path: z.string(),
    line: z.number().nullable(),
    diffSide: z.string(),
    isResolved: z.boolean(),
    isOutdated: z.boolean(),
    comments: replies.page,
  }),
);
export const commits = connection(
  'PullRequest',
  'commits',
  'commit { oid messageHeadline authoredDate author { name user { login } } }',
  z
    .object({
      commit: z.object({
        oid: z.string(),
        messageHeadline: z.string(),
        authoredDate: time,
        author: z.object({ name: z.string().nullable(), user: actor }).nullable(),
      }),
    })
    .transform(({ commit }) => commit),
);

const rollupSchema = z.object({ id: z.string(), contexts: checks.page }).nullable();

export const pull = inRepository(
  'Pull',
  '$number: Int!',
  `merge: mergeCommitAllowed squash: squashMergeAllowed rebase: rebaseMergeAllowed
  summary: pullRequest(number: $number) { ${SUMMARY} }
  details: pullRequest(number: $number) {
    id body createdAt baseRefOid viewerDidAuthor mergeStateStatus
    ${comments.first} ${reviews.first} ${threads.first} ${commits.first}
    tip: commits(last: 1) { nodes { commit { statusCheckRollup { id ${checks.first} } } } } }`,
  z.object({
    merge: z.boolean(),
    squash: z.boolean(),
    rebase: z.boolean(),
    summary: summarySchema.nullable(),
    details: z
      .object({
        id: z.string(),
        body: z.string(),
        createdAt: time,
        baseRefOid: z.hex(),
        viewerDidAuthor: z.boolean(),
        mergeStateStatus: z.string(),
        comments: comments.page,
        reviews: reviews.page.nullable(),
        reviewThreads: threads.page,
        commits: commits.page,
        tip: z.object({ nodes: nodesOf(z.object({ commit: z.object({ statusCheckRollup: rollupSchema }) })) }),
      })
      .nullable(),
  }),
);

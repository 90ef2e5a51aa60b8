import type { PullCheck, PullRemark, PullSummary } from '@belay/sdk';
import { z } from 'zod';

/** The parts that GitHub's answers are made of: for each, the fields to ask for and how to read them. */

export const time = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
export const actor = z
  .object({ login: z.string() })
  .nullable()
  .transform((account) => account?.login ?? null);

/** GitHub puts null in place of what the account may not see. */
export const nodesOf = <Node>(node: z.ZodType<Node>) =>
  z
    .array(node.nullable())
    .nullable()
    .transform((nodes) => (nodes ?? []).filter((each) => each !== null));

export interface Paged<Node> {
  nodes: Node[];
  next: string | null;
  /** The account may not see all of it. */
  isPartial: boolean;
}

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';
export const nextCursor = z
  .object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() })
  .transform(({ hasNextPage, endCursor }) => (hasNextPage ? endCursor : null));

export const paged = <Node>(node: z.ZodType<Node>): z.ZodType<Paged<Node>> =>
  z.object({ nodes: z.array(node.nullable()).nullable(), pageInfo: nextCursor }).transform(({ nodes, pageInfo }) => ({
    nodes: (nodes ?? []).filter((each) => each !== null),
    next: pageInfo,
    isPartial: nodes?.includes(null) ?? false,
  }));

/** One of GitHub's enums in Belay's words. It may gain values, which read as `otherwise`. */
const translated = <const Word, const Otherwise>(words: Record<string, Word>, otherwise: Otherwise) =>
  z
    .string()
    .nullable()
    .transform((value) => words[value ?? ''] ?? otherwise);

const statusState = translated({ SUCCESS: 'passed', FAILURE: 'failed', ERROR: 'failed' }, 'pending');

export const SUMMARY = `number title url state isDraft author { login } headRefName baseRefName headRefOid
  headRepository { nameWithOwner } isCrossRepository reviewDecision mergeable updatedAt mergedAt
  tip: commits(last: 1) { nodes { commit { statusCheckRollup { state } } } }`;

const tipSchema = z.object({ commit: z.object({ statusCheckRollup: z.object({ state: statusState }).nullable() }) });

export const summarySchema = z
  .object({
    number: z.number(),
    title: z.string(),
    url: z.url({ protocol: /^https?$/ }),
    state: translated({ OPEN: 'open', MERGED: 'merged' }, 'closed'),
    isDraft: z.boolean(),
    author: actor,
    headRefName: z.string(),
    baseRefName: z.string(),
    headRefOid: z.hex(),
    headRepository: z.object({ nameWithOwner: z.string() }).nullable(),
    isCrossRepository: z.boolean(),
    reviewDecision: translated(
      { APPROVED: 'approved', CHANGES_REQUESTED: 'changesRequested', REVIEW_REQUIRED: 'required' },
      null,
    ),
    mergeable: translated({ CONFLICTING: true, MERGEABLE: false }, null),
    updatedAt: time,
    mergedAt: time.nullable(),
    tip: z.object({ nodes: nodesOf(tipSchema) }),
  })
  .transform((pull): PullSummary => ({
    number: pull.number,
    title: pull.title,
    url: pull.url,
    state: pull.state === 'open' && pull.isDraft ? 'draft' : pull.state,
    author: pull.author,
    branch: pull.headRefName,
    base: pull.baseRefName,
    head: pull.headRefOid,
    headRepository: pull.headRepository?.nameWithOwner ?? null,
    fork: pull.isCrossRepository,
    review: pull.reviewDecision,
    checks: pull.tip.nodes[0]?.commit.statusCheckRollup?.state ?? null,
    conflicts: pull.mergeable,
    updatedAt: pull.updatedAt,
    mergedAt: pull.mergedAt,
  }));

export const isOpen = ({ state }: PullSummary) => state === 'open' || state === 'draft';

export const REMARK = 'id author { login } body createdAt';
const verdict = translated(
  { APPROVED: 'approved', CHANGES_REQUESTED: 'changesRequested', DISMISSED: 'dismissed' },
  null,
);

/** A comment, or with its `state` a review. */
export const remarkSchema = z
  .object({ id: z.string(), author: actor, body: z.string(), createdAt: time, state: verdict.optional() })
  .transform(({ createdAt, state, ...remark }): PullRemark => ({ ...remark, at: createdAt, verdict: state ?? null }));

export const CHECK = `
  ... on CheckRun { name conclusion title summary detailsUrl databaseId checkSuite { app { slug } } }
  ... on StatusContext { context state description targetUrl }`;

/** Any program may report a check, with any link. */
const link = z
  .string()
  .nullable()
  .transform((url) => (url && /^https?:\/\//.test(url) ? url : null));
const FAILURES = ['FAILURE', 'TIMED_OUT', 'CANCELLED', 'ACTION_REQUIRED', 'STARTUP_FAILURE'];

function stateOf(conclusion: string | null): PullCheck['state'] {
  if (conclusion === null) return 'pending';
  if (conclusion === 'SUCCESS') return 'passed';
  return FAILURES.includes(conclusion) ? 'failed' : 'skipped';
}

export const checkSchema: z.ZodType<PullCheck> = z.union([
  z
    .object({
      name: z.string(),
      conclusion: z.string().nullable(),
      title: z.string().nullable(),
      summary: z.string().nullable(),
      detailsUrl: link,
      databaseId: z.number().nullable(),
      checkSuite: z.object({ app: z.object({ slug: z.string() }).nullable() }),
    })
    .transform((run) => ({
      name: run.name,
      state: stateOf(run.conclusion),
      summary: [run.title, run.summary].filter(Boolean).join('\n'),
      url: run.detailsUrl,
      job: run.checkSuite.app?.slug === 'github-actions' ? run.databaseId : null,
    })),
  z
    .object({ context: z.string(), state: statusState, description: z.string().nullable(), targetUrl: link })
    .transform(({ context, state, description, targetUrl }) => ({
      name: context,
      state,
      summary: description ?? '',
      url: targetUrl,
      job: null,
    })),
]);

import { z } from 'zod';
import { inCheckout, inProject, notices } from '../checkouts';
import { noOutput, operation, plainText, sessionReference } from '../operation';
import {
  blobId,
  changedPath,
  fileChangeSchema,
  fileDiffSchema,
  fileVersionSchema,
  lineNumber,
} from '../review/changes';
import { sessionSchema } from '../sessions';
import { terminalSizeSchema } from '../terminals';
import { MERGE_METHODS, PULL_FILTER_PEOPLE, PULL_FILTER_STATES, PULL_TASKS } from './names';
import { issueSummarySchema, pullSchema, pullSummarySchema } from './pull';
import { pageOf, readingOf } from './reading';

/** GitHub's numbers have 32 bits. */
const numbered = inProject.extend({ number: z.int32().min(1) });
const nodeId = plainText.min(1).max(200);
const onPull = inProject.extend({ id: nodeId.describe('As `pulls.show` gave it') });
const shownHead = blobId.describe('The head commit that was shown');
/** GitHub's own limit. */
const body = plainText.max(65_536);
const filledBody = body.regex(/\S/, 'must hold some text');
const searching = {
  text: plainText.max(200).default('').describe('Words to search for'),
  after: plainText.min(1).max(500).optional().describe('The `next` of the page before'),
};
const forNewSession = {
  provider: z.string().min(1).optional().describe('Of the session, if one has to be opened'),
  size: terminalSizeSchema.optional(),
};
const handedOver = z.object({ session: sessionSchema, notices });

export const pullOperations = {
  'pulls.list': operation({
    summary: "List a page of a repository's pull requests, the latest change first.",
    access: 'owner',
    input: inProject.extend({
      state: z.enum(PULL_FILTER_STATES).default('open'),
      people: z.enum(PULL_FILTER_PEOPLE).default('anyone'),
      ...searching,
    }),
    output: readingOf(pageOf(pullSummarySchema)),
  }),
  'pulls.issues': operation({
    summary: "List a page of a repository's open issues, the latest change first.",
    access: 'owner',
    input: inProject.extend(searching),
    output: readingOf(pageOf(issueSummarySchema)),
  }),
  'pulls.show': operation({
    summary: 'Give a pull request with its conversation, review threads, commits and checks.',
    access: 'owner',
    input: numbered,
    output: readingOf(pullSchema).extend({ checkout: z.string().nullable().describe('Where it is checked out') }),
  }),
  'pulls.diff': operation({
    summary: 'List the files that a pull request changes, fetching its commits if need be.',
    access: 'owner',
    input: numbered.extend({ head: shownHead, baseCommit: blobId }),
    output: z.array(fileChangeSchema.extend({ generated: z.boolean() })),
  }),
  'pulls.file': operation({
    summary: 'Compare two versions of a file, as `pulls.diff` listed them.',
    access: 'owner',
    input: inProject.extend({
      file: z.object({ path: z.string(), before: fileVersionSchema, after: fileVersionSchema }),
      ignoreWhitespace: z.boolean().default(false),
    }),
    output: fileDiffSchema,
  }),
  'pulls.refresh': operation({
    summary: "Read the pull requests of a repository's checkouts again, for their cards.",
    access: 'owner',
    input: inProject,
    output: noOutput,
  }),
  'pulls.identity': operation({
    summary: 'Say which GitHub account `gh` runs as in a repository, and whom git names as the author there.',
    access: 'owner',
    input: inProject,
    output: z.object({
      github: readingOf(z.object({ login: z.string(), host: z.string(), repository: z.string() })),
      git: z.object({ name: z.string().nullable(), email: z.string().nullable() }),
    }),
  }),
  'pulls.propose': operation({
    summary: "Suggest a pull request for a checkout, from its commits and the repository's template.",
    access: 'owner',
    input: inCheckout.extend({ base: plainText.min(1).max(250).optional() }),
    output: z.object({
      repository: z.string(),
      branch: z.string(),
      base: z.string(),
      title: z.string(),
      body: z.string(),
      commits: z.number(),
      notices,
    }),
  }),
  'pulls.create': operation({
    summary: "Push a checkout's branch and open a pull request. What is left out is as `pulls.propose` suggests.",
    access: 'owner',
    input: inCheckout.extend({
      base: plainText.min(1).max(250).optional(),
      title: plainText.trim().min(1).max(256).optional(),
      body: body.optional(),
      draft: z.boolean().default(false),
    }),
    output: pullSummarySchema.extend({ notices }),
  }),
  'pulls.comment': operation({
    summary: "Add a comment to a pull request's conversation.",
    access: 'owner',
    input: onPull.extend({ body: filledBody }),
    output: noOutput,
  }),
  'pulls.commentOnLines': operation({
    summary: "Start a review thread on lines of a pull request's diff.",
    access: 'owner',
    input: onPull.extend({
      head: shownHead,
      file: changedPath,
      side: z.enum(['before', 'after']),
      first: lineNumber,
      last: lineNumber,
      body: filledBody,
    }),
    output: noOutput,
  }),
  'pulls.reply': operation({
    summary: 'Reply in a review thread.',
    access: 'owner',
    input: inProject.extend({ thread: nodeId, body: filledBody }),
    output: noOutput,
  }),
  'pulls.resolve': operation({
    summary: 'Mark a review thread as resolved, or as open again.',
    access: 'owner',
    input: inProject.extend({ thread: nodeId, resolved: z.boolean().default(true) }),
    output: noOutput,
  }),
  'pulls.review': operation({
    summary: 'Approve a pull request, or request changes, at the commit that was shown.',
    access: 'owner',
    input: onPull.extend({ head: shownHead, verdict: z.enum(['approve', 'requestChanges']), body: body.default('') }),
    output: noOutput,
  }),
  'pulls.markReady': operation({
    summary: 'Mark a draft as ready for review.',
    access: 'owner',
    input: onPull,
    output: noOutput,
  }),
  'pulls.merge': operation({
    summary: 'Merge a pull request, unless its head has moved from the commit that was shown.',
    access: 'owner',
    input: numbered.extend({ head: shownHead, method: z.enum(MERGE_METHODS) }),
    output: pullSummarySchema,
  }),
  'pulls.checkout': operation({
    summary: 'Check a pull request out into a worktree of its own, or give the checkout that has it.',
    access: 'owner',
    input: numbered,
    output: z.object({ path: z.string(), branch: z.string(), notices }),
  }),
  'pulls.handOver': operation({
    summary:
      'Queue a task about a pull request for an agent in its checkout. It makes the worktree and session it lacks.',
    access: 'owner',
    input: numbered.extend({
      task: z.enum(PULL_TASKS),
      session: sessionReference.optional().describe('By default the latest agent in that checkout'),
      ...forNewSession,
    }),
    output: handedOver,
  }),
  'pulls.startIssue': operation({
    summary: 'Open a session in a new worktree, and queue an issue as its task.',
    access: 'owner',
    input: numbered.extend(forNewSession),
    output: handedOver,
  }),
};

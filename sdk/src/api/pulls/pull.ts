import { z } from 'zod';
import { MERGE_METHODS } from './names';

const login = z.string().nullable().describe('Null for an account that was deleted');

export const pullSummarySchema = z.object({
  number: z.number(),
  title: z.string(),
  url: z.string(),
  state: z.enum(['open', 'draft', 'merged', 'closed']),
  author: login,
  branch: z.string(),
  base: z.string(),
  head: z.string().describe('The commit at the tip of its branch'),
  headRepository: z.string().nullable().describe('As `owner/name`; null for a fork that was deleted'),
  fork: z.boolean(),
  review: z.enum(['approved', 'changesRequested', 'required']).nullable(),
  checks: z.enum(['passed', 'failed', 'pending']).nullable().describe('Null when its head has none'),
  conflicts: z.boolean().nullable().describe('Null until GitHub has worked it out'),
  updatedAt: z.number(),
  mergedAt: z.number().nullable(),
});
export type PullSummary = z.output<typeof pullSummarySchema>;

export const pullRemarkSchema = z.object({
  id: z.string(),
  author: login,
  body: z.string(),
  at: z.number(),
  verdict: z.enum(['approved', 'changesRequested', 'dismissed']).nullable().describe('Of a review'),
});
export type PullRemark = z.output<typeof pullRemarkSchema>;

export const pullThreadSchema = z.object({
  id: z.string(),
  path: z.string(),
  side: z.enum(['before', 'after']),
  line: z.number().nullable().describe('Null when it is about the whole file, or outdated'),
  resolved: z.boolean(),
  outdated: z.boolean(),
  comments: z.array(pullRemarkSchema),
});
export type PullThread = z.output<typeof pullThreadSchema>;

export const pullCommitSchema = z.object({
  id: z.string(),
  subject: z.string(),
  author: z.string().describe('An account, or the name in the commit when it is linked to none'),
  authorship: z.enum(['own', 'other', 'unlinked']).describe("Against the pull request's author"),
  at: z.number(),
});
export type PullCommit = z.output<typeof pullCommitSchema>;

export const pullCheckSchema = z.object({
  name: z.string(),
  state: z.enum(['passed', 'failed', 'pending', 'skipped']),
  summary: z.string(),
  url: z.string().nullable(),
  job: z.number().nullable().describe('The GitHub Actions job that has its log'),
});
export type PullCheck = z.output<typeof pullCheckSchema>;

export const pullSchema = pullSummarySchema.extend({
  id: z.string(),
  body: z.string(),
  createdAt: z.number(),
  baseCommit: z.string(),
  own: z.boolean().describe('The account that `gh` runs as opened it'),
  blocked: z.boolean().describe("The base's rules, such as a required review, are not met"),
  methods: z.array(z.enum(MERGE_METHODS)).describe('Those that the repository allows'),
  conversation: z.array(pullRemarkSchema).describe('Comments and reviews, oldest first'),
  threads: z.array(pullThreadSchema),
  commits: z.array(pullCommitSchema),
  checkRuns: z.array(pullCheckSchema),
  truncated: z.boolean().describe('One of its lists is too long to be read whole, or GitHub withheld entries of it'),
});
export type Pull = z.output<typeof pullSchema>;

export const issueSummarySchema = z.object({
  number: z.number(),
  title: z.string(),
  author: login,
  updatedAt: z.number(),
});
export type IssueSummary = z.output<typeof issueSummarySchema>;

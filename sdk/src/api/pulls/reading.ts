import { z } from 'zod';

export const githubProblemSchema = z.object({
  kind: z.enum([
    'noGh',
    'loggedOut',
    'account',
    'noRemote',
    'unknownHost',
    'oldServer',
    'rateLimit',
    'timeout',
    'unreachable',
    'badReply',
    'notFound',
    'refused',
  ]),
  message: z.string(),
});
export type GithubProblem = z.output<typeof githubProblemSchema>;

/** What GitHub said, or with a problem what it last said. */
export const readingOf = <Data extends z.ZodType>(data: Data) =>
  z.object({
    data: data.nullable().describe('With a problem, the last good answer if there was one'),
    fetchedAt: z.number().nullable(),
    problem: githubProblemSchema.nullable(),
  });

export interface GithubReading<Data> {
  data: Data | null;
  fetchedAt: number | null;
  problem: GithubProblem | null;
}

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({
    items: z.array(item),
    total: z.number(),
    next: z.string().nullable().describe('The `after` of the next page'),
  });

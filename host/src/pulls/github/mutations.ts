import { z } from 'zod';
import type { Request } from './gh';
import { SUMMARY, summarySchema } from './shapes';

/** Everything that Belay changes on GitHub. Each takes one variable, `$input`. */

function mutation<Data>(field: string, fields: string, reply: z.ZodType<Data>): Request<Data> {
  const name = field.charAt(0).toUpperCase() + field.slice(1);
  return {
    query: `mutation ${name}($input: ${name}Input!) { done: ${field}(input: $input) { ${fields} } }`,
    reply: z.object({ done: reply }).transform(({ done }) => done),
  };
}

const plain = (field: string) => mutation(field, 'clientMutationId', z.object({}));
const givingPull = (field: string) =>
  mutation(
    field,
    `pullRequest { ${SUMMARY} }`,
    z.object({ pullRequest: summarySchema }).transform(({ pullRequest }) => pullRequest),
  );

export const create = givingPull('createPullRequest');
export const merge = givingPull('mergePullRequest');
export const markReady = plain('markPullRequestReadyForReview');
export const comment = plain('addComment');
export const review = plain('addPullRequestReview');
export const reply = plain('addPullRequestReviewThreadReply');
export const resolve = plain('resolveReviewThread');
export const unresolve = plain('unresolveReviewThread');

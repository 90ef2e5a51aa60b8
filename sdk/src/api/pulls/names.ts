/** Apart from the schemas, so that the window can use them without loading zod. */

export const PULLS_TOPIC = 'pulls';

export const PULL_FILTER_STATES = ['open', 'merged', 'closed', 'all'] as const;
export const PULL_FILTER_PEOPLE = ['anyone', 'mine', 'toReview'] as const;
export const MERGE_METHODS = ['merge', 'squash', 'rebase'] as const;
export const PULL_TASKS = ['checkout', 'checks', 'comments', 'conflict'] as const;

export type MergeMethod = (typeof MERGE_METHODS)[number];
export type PullTask = (typeof PULL_TASKS)[number];

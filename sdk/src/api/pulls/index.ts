export type { BranchPull } from './facets';
export * from './names';
export * from './operations';
export type * from './pull';
export type { GithubProblem, GithubReading } from './reading';

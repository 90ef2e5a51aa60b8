export { FollowedFiles, PLACES_TABLE } from './followed-files';
export { runner, type Job, type Progress, type Runner, type Scan, type WorkerPlace } from './job';
export { readLineFile, type FilePlace } from './line-reader';
export { Scanner, type SecondWorker } from './scanner';
export { serveJobs } from './serve-jobs';
export type { Digest, Following, Skipped } from './steps';

export { FollowedFiles, PLACES_TABLE, type Digest, type Following, type Skipped } from './followed-files';
export { runner, type Job, type Progress, type Runner, type Scan, type WorkerPlace } from './job';
export { readLineFile, type FilePlace } from './line-reader';
export { Scanner } from './scanner';
export { serveJobs } from './serve-jobs';

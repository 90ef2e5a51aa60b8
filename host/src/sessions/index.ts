export { BranchFollower } from './branch-follower';
export { Closer } from './closer';
export { SessionOperations } from './session-operations';
export { hasProcess, toSession, type SessionRecord } from './session-record';
export { reportingSession } from './session-rights';
export { sessionsMigration, SessionTable } from './session-table';
export { Sessions } from './sessions';
export { Supervisor } from './supervisor';

export { applyFindings } from './apply-findings';
export { checkOptions } from './check-options';
export { CONFINER, type CardCommand, type Command, type ConfinedCommand, type Confiner } from './confiner';
export { Launcher, type Continuation, type Origin } from './launcher';
export { CHECKOUT_PREPARER, PRELUDE_DIALOGS, preludeFolder, type CheckoutPreparer, type Preparation } from './prelude';
export { Closer } from './closer';
export { SessionOperations } from './session-operations';
export {
  hasProcess,
  isDozing,
  isInMidTurn,
  toSession,
  type Card,
  type SessionRecord,
} from './session-record';
export { checkMayAddress, checkMayOpen, checkMayStop, reportingSession } from './session-rights';
export { sessionsMigration, SessionTable } from './session-table';
export { Sessions } from './sessions';
export { Supervisor } from './supervisor';
export { anySurvivor } from './survivors';
export * from './prompt-queue';
export { TwinWatcher } from './twin-watcher';
export { WorkerRules } from './worker-rules';

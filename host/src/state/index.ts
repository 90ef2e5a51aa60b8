export { withNoTimeAfter } from './clock-step';
export { nextDeadline, promptBoxIn } from './conclude';
export { describeEvidence, describeSources } from './describe';
export { reduce } from './reduce';
export { newTracker, type Evidence, type Tracker } from './tracker';

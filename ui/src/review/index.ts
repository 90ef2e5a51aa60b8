export { installReview } from './install';
export { showTurnDiff } from './view-state';

export { installReview } from './install';
export { useLive } from './use-live';
export { showTurnDiff } from './view-state';

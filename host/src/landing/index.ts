export { BranchActions } from './branch-actions';
export { LandingOperations } from './landing-operations';

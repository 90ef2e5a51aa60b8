export { commitChanges, pushBranch, updateFromBase } from './branch-commands';
export { CheckoutSigns, labelOf } from './checkout-signs';
export { HandOver } from './hand-over';
export { Progress } from './progress';
export { refreshOnFocus } from './refresh-on-focus';

export { GuardFeature } from './guard-feature';

export { LandingOperations } from './landing-operations';

export { PreferenceFeature } from './preference-feature';

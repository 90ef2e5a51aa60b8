export { ResourceFeature } from './resource-feature';

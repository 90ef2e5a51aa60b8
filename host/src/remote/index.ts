export { RemoteFeature } from './remote-feature';

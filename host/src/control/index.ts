export { ControlFeature } from './control-feature';

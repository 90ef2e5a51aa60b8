export { RaceFeature } from './race-feature';

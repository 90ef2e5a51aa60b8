export { UpkeepFeature } from './upkeep-feature';

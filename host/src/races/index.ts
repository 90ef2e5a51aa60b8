export { RaceFeature } from './race-feature';
export { racesMigration } from './race-table';

export { ProfileFeature, profilesMigration } from './profile-feature';

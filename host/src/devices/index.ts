export { DeviceFeature } from './device-feature';
export { devicesMigration } from './device-table';

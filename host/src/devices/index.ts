export { DeviceFeature } from './device-feature';
export { changeForDevice, workspaceForDevice } from './device-feed';
export { devicesMigration } from './device-table';
export { Devices } from './devices';
export { Pairing } from './pairing';

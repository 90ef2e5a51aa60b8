export { HostLifecycle, type HostBundle } from './lifecycle';

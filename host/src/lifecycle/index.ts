export { HostLifecycle, type HostBundle } from './lifecycle';
export { openBrowser } from './open-browser';

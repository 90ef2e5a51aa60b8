export { Kernel, ROOT_CONTAINER } from './kernel';
export type { LoadedPlugin } from './load-plugin';
export { RUNG_NAMES } from './plugin-shape';
export { PluginWatcher } from './plugin-watcher';

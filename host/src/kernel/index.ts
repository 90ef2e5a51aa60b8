export { Kernel, ROOT_CONTAINER } from './kernel';
export type { LoadedPlugin } from './load-plugin';
export { RUNG_NAMES } from './plugin-shape';
export { folderOf, readSource } from './plugin-sources';
export { PluginWatcher } from './plugin-watcher';

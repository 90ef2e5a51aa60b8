export { Cli } from './cli';
export * from './format';
export type { StartReport } from './host-control';
export { httpClient } from './http-transport';
export { checkNativeModules } from './native-modules';
export { EXIT, runCli } from './run-cli';

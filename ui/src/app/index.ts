export { App } from './app';
export { startApp } from './start-app';

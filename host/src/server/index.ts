export { listenOnChosenPort } from './listen';
export { WebServer } from './web-server';

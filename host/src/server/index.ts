export { WebServer } from './web-server';

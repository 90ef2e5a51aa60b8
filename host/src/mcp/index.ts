export { installToolServer, toolServerIn } from './tool-server';

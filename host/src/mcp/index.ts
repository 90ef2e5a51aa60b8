export { CONFINED_VARIABLES_FILE, installToolServer, toolServerIn } from './tool-server';

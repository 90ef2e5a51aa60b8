export { GH, GitHub } from './github';

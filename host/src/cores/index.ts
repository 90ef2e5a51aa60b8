export { Cores } from './cores';

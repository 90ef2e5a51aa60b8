export { formatTime, t, type StringKey } from './translate';

export { formatCount, formatDate, formatList, formatTime, t, type StringKey } from './translate';

import { stripVTControlCharacters } from 'node:util';

const MAX_LINES = 120;
const MAX_LENGTH = 12_000;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;

/** The end of a job's log, without colours and timestamps. What follows its last error is only the clean-up. */
export function logTail(log: string): string {
  const lines = log.trimEnd().split(/\r?\n/);
  const end = lines.findLastIndex((line) => line.includes('##[error]')) + 1 || lines.length;
  const tail = lines.slice(Math.max(0, end - MAX_LINES), end).map((line) => line.replace(TIMESTAMP, ''));
  return stripVTControlCharacters(tail.join('\n')).slice(-MAX_LENGTH);
}

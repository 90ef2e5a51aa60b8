import type { IParser } from '@xterm/xterm';

const CSI_QUERIES = [
  { final: 'n' },
  { prefix: '?', final: 'n' },
  { final: 'c' },
  { prefix: '>', final: 'c' },
  { intermediates: '$', final: 'p' },
  { prefix: '?', intermediates: '$', final: 'p' },
];
const COLOR_COMMANDS = [4, 10, 11, 12];

/** The keeper answers a program's queries. An answer from each window as well would reach it as typing. */
export function muteQueries(parser: IParser): void {
  for (const query of CSI_QUERIES) parser.registerCsiHandler(query, () => true);
  parser.registerDcsHandler({ intermediates: '$', final: 'q' }, () => true);
  for (const code of COLOR_COMMANDS) parser.registerOscHandler(code, (data) => data.split(';').includes('?'));
}

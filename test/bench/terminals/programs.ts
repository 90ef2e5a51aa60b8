// What runs in the terminals. It is the same under every contender.
import fs from 'node:fs';
import path from 'node:path';
import { Prose } from '../prose';

export const SIZE = { cols: 120, rows: 40 };
export const HISTORY_LINES = 10_000;
export const READY = 'READY';
export const FINISHED = 'FINISHED';
export const TEXTS = { dense: 'densely coloured', plain: 'one colour a line' };

/** Each says that it is ready, and waits for Enter before it prints a text. */
const SCRIPT = `cd "$(dirname "$0")"
stty -echo
if [ "$1" = echo ]; then stty raw; printf ${READY}; exec cat; fi
echo ${READY}
read -r _
case $1 in
  repeat) for ((n = 0; n < $3; n++)); do cat "$2"; done ;;
  endless) while cat "$2" "$2" "$2" "$2"; do :; done ;;
  head) head -n "$3" "$2" ;;
  spin) while read -r -t 0.25 _; [ $? -gt 128 ]; do printf '\\e[3%dmworking, step %d\\e[0m\\n' $((++n % 8)) $n; done ;;
esac
echo "${FINISHED} $4"
exec cat
`;

/** Lines of 60 to 110 columns. A dense one gives each word one of 256 colours, and a plain one has one of 8. */
function generate(kind) {
  const prose = new Prose(13);
  const line = () => {
    const words = [];
    for (const columns = prose.between(60, 95); words.join(' ').length < columns;) words.push(prose.word());
    const coloured =
      kind === 'dense'
        ? words.map((word) => `\x1b[38;5;${prose.between(0, 255)}m${word}`).join(' ')
        : `\x1b[${prose.between(30, 37)}m${words.join(' ')}`;
    return `${coloured}\x1b[0m\n`;
  };
  return prose.times(HISTORY_LINES + SIZE.rows, line).join('');
}

/** Writes the script and its texts into a throwaway user's home. */
export function installPrograms(user) {
  const script = user.write('programs/run', SCRIPT);
  const files = Object.keys(TEXTS).map((kind) => [kind, user.write(`programs/${kind}`, generate(kind))]);
  const bytes = Object.fromEntries(files.map(([kind, file]) => [kind, fs.statSync(file).size]));
  return { command: ['bash', script], folder: path.dirname(script), bytes };
}

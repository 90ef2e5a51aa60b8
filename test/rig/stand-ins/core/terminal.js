/* eslint-disable no-control-regex */
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const TOKEN = /\x1b\[200~.*?\x1b\[201~|\x1b\].*?(?:\x07|\x1b\\)|\x1b\[[?\d;]*[@-~]|./gsu;

export const KEYS = { enter: '\r', escape: '\x1b', down: '\x1b[B', ctrlC: '\x03', ctrlU: '\x15' };

/** Takes over the terminal. The listener gets the keys, pastes and answers to queries of one read together. */
export function listen(listener) {
  let pending = '';
  process.stdout.write('\x1b[?2004h');
  process.stdin.setRawMode(true).setEncoding('utf8');
  process.stdin.on('data', (data) => {
    pending += data;
    if (pending.lastIndexOf(PASTE_START) > pending.lastIndexOf(PASTE_END)) return;
    const tokens = pending.match(TOKEN);
    pending = '';
    listener(
      tokens.map((token) =>
        token.startsWith(PASTE_START) ? { paste: token.slice(PASTE_START.length, -PASTE_END.length) } : { key: token },
      ),
    );
  });
}

export function paint(rows) {
  const { columns, rows: height } = process.stdout;
  const lines = rows.flatMap((row) => row.split(/\r\n?|\n/)).map((line) => line.slice(0, columns - 1));
  process.stdout.write(`\x1b[H${lines.slice(-height).join('\x1b[K\r\n')}\x1b[J`);
}

/** Writes an OSC 7501 report. */
export function reportStatus(fields) {
  const pairs = Object.entries(fields).filter(([, value]) => value);
  process.stdout.write(`\x1b]7501;${pairs.map((pair) => pair.join('=')).join(':')}\x07`);
}

import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { coreOf } from '../xterm-internals';
import { takeShortcuts } from './shortcut';

function cellsAfter(writes, prepare = () => {}) {
  const terminal = new Terminal({ cols: 10, rows: 3, allowProposedApi: true, logLevel: 'off' });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  prepare(terminal);
  for (const data of writes) {
    terminal.input('', true);
    terminal.write(data);
  }
  const { lines, x, y } = coreOf(terminal).buffers.active;
  const rows = Array.from({ length: lines.length }, (_, index) => lines.get(index));
  const { fg, bg, extended } = coreOf(terminal)._inputHandler._curAttrData;
  const pen = [fg, bg, extended.ext, extended.urlId];
  return { x, y, pen, rows: rows.map((row) => [row._data.join(), row.translateToString(), row.isWrapped]) };
}

it('leaves every cell as xterm by itself would', () => {
  const number = fc.constantFrom('', 0, 1, 2, 4, 5, 9, 24, 30, 37, 38, 39, 48, 58, 59, 90, 97, 255, 256, 999, '4:3');
  const color = fc.tuple(fc.constantFrom('', '38;5;', '38;2;', '58;5;'), fc.array(number, { maxLength: 4 }));
  const piece = fc.oneof(
    { weight: 2, arbitrary: color.map(([kind, numbers]) => `\x1b[${kind}${numbers.join(';')}m`) },
    fc.constantFrom(
      '\x1b',
      '\x1b[3',
      '1m',
      '\x1b]0;',
      '\x07',
      '\x7f',
      '\x9b',
      '\x1b]8;;a\x07',
      '\x1b]8;;\x07',
      '\x1b[20h',
    ),
    fc.constantFrom('a', 'word', 'a line that wraps', '한', '😀', '\u0301', 'é', '\r', '\n', '\b', '\t'),
    fc.constantFrom('[31m', '[44m', '[4m', '[0m', '[K', '[2P', '[@', '[3b', '[X').map((rest) => `\x1b${rest}`),
    fc.constantFrom('[4h', '[4l', '[?7l', '[?7h', '(0', '(B', 'c', '[?1049h').map((rest) => `\x1b${rest}`),
    fc.integer({ min: 1, max: 10 }).map((column) => `\x1b[${column}G`),
  );
  const write = fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join(''));
  const alike = fc.property(fc.array(write), (writes) => {
    expect(cellsAfter(writes, takeShortcuts)).toEqual(cellsAfter(writes));
  });
  fc.assert(alike, { seed: 13, numRuns: 1000 });
});

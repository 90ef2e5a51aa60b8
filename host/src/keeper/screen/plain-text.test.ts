import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { speedUpPlainText } from './plain-text';
import { coreOf } from './xterm-internals';

function cellsAfter(writes, prepare = () => {}) {
  const terminal = new Terminal({ cols: 10, rows: 3, allowProposedApi: true });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  prepare(terminal);
  for (const data of writes) {
    terminal.input('', true);
    terminal.write(data);
  }
  const { lines, x, y } = coreOf(terminal).buffers.active;
  const rows = Array.from({ length: lines.length }, (_, index) => lines.get(index));
  return { x, y, rows: rows.map((row) => [row._data.join(), row.translateToString(), row.isWrapped]) };
}

it('leaves every cell as xterm by itself would', () => {
  const piece = fc.oneof(
    fc.constantFrom('a', 'word', 'a line that wraps', '한', '😀', '\u0301', 'é', '\r', '\n', '\b', '\t'),
    fc.constantFrom('[31m', '[44m', '[4m', '[0m', '[K', '[2P', '[@', '[3b', '[X').map((rest) => `\x1b${rest}`),
    fc.constantFrom('[4h', '[4l', '[?7l', '[?7h', '(0', '(B', 'c', '[?1049h').map((rest) => `\x1b${rest}`),
    fc.integer({ min: 1, max: 10 }).map((column) => `\x1b[${column}G`),
  );
  const write = fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join(''));
  const alike = fc.property(fc.array(write), (writes) => {
    expect(cellsAfter(writes, speedUpPlainText)).toEqual(cellsAfter(writes));
  });
  fc.assert(alike, { seed: 13, numRuns: 300 });
});

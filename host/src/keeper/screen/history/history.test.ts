import { jest } from '@jest/globals';
import fc from 'fast-check';
import { DEFAULT_COLORS } from '../color-queries';
import { ScreenModel } from '../screen-model';
import { internalsOf } from '../xterm-internals';

const ALL = Number.MAX_SAFE_INTEGER;
const listener = { colors: () => DEFAULT_COLORS, answer() {}, statusReported() {}, reportsRequested() {} };
const createScreen = ({ size = { cols: 12, rows: 3 }, scrollback = 1000, liveRows = 4 } = {}) =>
  new ScreenModel({ size, scrollback, liveRows }, listener);
/** xterm alone holds all its history. */
const createReference = (options = {}) => createScreen({ ...options, liveRows: Infinity });

function viewerOf(screen, history = ALL) {
  const viewer = createReference({ size: screen.size, scrollback: 50_000 });
  viewer.write(screen.snapshot(history).data);
  return viewer;
}

/** What a person sees in each cell. A space and an empty cell look alike. */
function pictureOf({ terminal }) {
  const { link } = internalsOf(terminal);
  const buffer = terminal.buffer.normal;
  const look = (cell) => {
    if (cell.getWidth() === 0) return '';
    if (cell.getChars().trim() === '') return cell.getBgColor();
    const uri = cell.hasExtendedAttrs() ? link(cell.extended.urlId)?.uri : '';
    return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.getUnderlineStyle(), uri].join();
  };
  return Array.from({ length: buffer.length }, (_, y) =>
    Array.from({ length: terminal.cols }, (_, x) => look(buffer.getLine(y).getCell(x))).join('|'),
  );
}

const numbered = (count, line = String) => Array.from({ length: count }, (_, index) => line(index));
const STYLES = ['0', '1', '31', '92', '44', '38;5;200', '48;2;1;2;3', '4:3'].map((style) => `\x1b[${style}m`);
const LINKS = ['\x1b]8;;https://example.com/é\x07link\x1b]8;;\x07'];

// Blocks of all screens wait in one queue, whose timer must be the test's.
beforeAll(() => jest.useFakeTimers());

it('gives the text and the picture that xterm would, had it kept every row', () => {
  const piece = fc.constantFrom(
    ...['word', 'a longer line of text', ' ', 'é', 'e\u0301', '─', '😀', '\t', '\r\n', '\r\n', '\r\n', '\r\n'],
    ...['\x1b[K\r\n', '\x1b[24m\x1b[?1049hfull\r\n\n\n\n\x1b[0m\x1b[?1049l', ...STYLES, ...LINKS],
  );
  const alike = fc.property(fc.array(piece, { minLength: 40, maxLength: 120 }), (pieces) => {
    const [screen, reference] = [createScreen(), createReference()];
    for (const each of [screen, reference]) each.write(pieces.join(''));
    expect(screen.text(true)).toBe(reference.text(true));
    // xterm colours the cell that a wide character has skipped, and the picture leaves that to the viewer.
    if (!pieces.includes('😀')) expect(pictureOf(viewerOf(screen))).toEqual(pictureOf(reference));
    expect(viewerOf(screen).text(true).replaceAll(' ', '')).toBe(reference.text(true).replaceAll(' ', ''));
  });
  fc.assert(alike, { seed: 13, numRuns: 150 });
});

it('loses no line in any run of resizes, and wraps the old ones to the new width', () => {
  const size = fc.record({ cols: fc.integer({ min: 4, max: 30 }), rows: fc.integer({ min: 1, max: 8 }) });
  const line = fc.array(fc.constantFrom('word', 'longer-words', '\x1b[31m', '\x1b[0m'), { maxLength: 6 });
  const steps = fc.array(fc.tuple(fc.array(line, { maxLength: 12 }), size), { maxLength: 6 });
  const whole = fc.property(steps, (run) => {
    const screen = createScreen();
    const expected = [];
    for (const [lines, newSize] of run) {
      screen.write(lines.map((pieces) => `>${pieces.join('')}\r\n`).join(''));
      expected.push(...lines.map((pieces) => `>${pieces.filter((piece) => !piece.includes('[')).join('')}`));
      screen.resize(newSize);
    }
    expect(screen.text(true)).toBe(expected.join('\n'));
    // A line that runs from the archive right onto the screen is padded where the two meet.
    expect(viewerOf(screen).text(true).replaceAll(' ', '')).toBe(expected.join('\n'));
  });
  fc.assert(whole, { seed: 13, numRuns: 150 });
});

it('keeps a line whole that begins in the archive and ends outside it', () => {
  const screen = createScreen();
  const long = 'x'.repeat(12 * 5);
  screen.write(`${long}\r\n1\r\n2\r\n3\r\n4`);
  screen.resize({ cols: 17, rows: 3 });
  expect(viewerOf(screen).text(true)).toBe(`${long}\n1\n2\n3\n4`);
});

describe('after a flood', () => {
  const options = { size: { cols: 24, rows: 3 }, scrollback: 1500 };
  const endings = ['', ' 한글', ' e\u0301', ` ${LINKS[0]}`, ' and enough words to wrap'];
  const flood = numbered(6000, (n) => `\x1b[38;5;${n % 256}mline ${n}${endings[n % 5]}\x1b[0m\r\n`).join('');
  const reference = createReference(options);
  let screen;
  beforeAll(() => reference.write(flood));
  beforeEach(() => {
    screen = createScreen(options);
    screen.write(flood);
    expect(screen.history.archive.backlog).toBeDefined();
  });
  afterEach(() => screen.dispose());

  it('has exactly its limit at once, with colours and links', () => {
    expect(screen.text(true)).toBe(reference.text(true));
    expect(pictureOf(viewerOf(screen))).toEqual(pictureOf(reference));
  });

  it('has the same in a fraction of the memory, a while later', () => {
    jest.runAllTimers();
    const { backlog, blocks } = screen.history.archive;
    const bytesOf = (field) => blocks.reduce((sum, block) => sum + block[field].length, 0);
    expect(backlog).toBeUndefined();
    expect(bytesOf('bytes')).toBeLessThan(bytesOf('packed') / 2);
    expect(pictureOf(viewerOf(screen))).toEqual(pictureOf(reference));
  });

  it('keeps the order of what comes, at another width, while the flood is being packed', () => {
    jest.advanceTimersByTime(1000);
    while (screen.history.archive.backlog.rows === options.scrollback) jest.advanceTimersToNextTimer();
    screen.resize({ cols: 60, rows: 3 });
    screen.write(numbered(50, (n) => `line ${6000 + n}\r\n`).join(''));
    const numbers = screen
      .text(true)
      .match(/(?<=^line )\d+/gm)
      .map(Number);
    expect(numbers.slice(-1000)).toEqual(numbered(1000, (n) => 5050 + n));
  });
});

it('gives as many rows as were asked for, and says when there are more', () => {
  const screen = createScreen();
  screen.write(numbered(23).join('\r\n'));
  expect(viewerOf(screen, 7).text(true).split('\n')).toEqual(numbered(23).slice(13));
  expect([19, 20].map((history) => screen.snapshot(history).moreHistory)).toEqual([true, false]);
  const still = createReference();
  still.write(screen.still(10).data);
  expect(still.text(true).split('\n')).toEqual(numbered(23).slice(10));
});

it('takes what scrolls out of a region at the top, and nothing from one below it', () => {
  for (const region of ['1;2', '2;3']) {
    const [screen, reference] = [createScreen(), createReference()];
    for (const each of [screen, reference])
      each.write(`${numbered(9).join('\r\n')}\x1b[${region}r\x1b[2H${numbered(20, (n) => `r${n}`).join('\r\n')}`);
    expect(screen.text(true)).toBe(reference.text(true));
  }
});

it.each([
  ['an erase of the history', '\x1b[3J', 3],
  ['a reset', '\x1bcnew', 1],
  ['no erase on the alternate screen', '\x1b[?1049h\x1b[3J\x1b[?1049l', 20],
])('is cleared by %s', (_, sequence, linesLeft) => {
  const screen = createScreen();
  screen.write(numbered(20).join('\r\n') + sequence);
  expect(screen.text(true).split('\n')).toHaveLength(linesLeft);
});

import fc from 'fast-check';
import { DEFAULT_COLORS } from './color-queries';
import { ScreenModel } from './screen-model';
import { internalsOf } from './xterm-internals';

function createScreen(size = { cols: 12, rows: 5 }) {
  const answers = [];
  const statuses = [];
  const screen = new ScreenModel(
    { size, scrollback: 100 },
    {
      colors: () => ({ ...DEFAULT_COLORS, background: '#102030' }),
      answer: (reply) => answers.push(reply),
      statusReported: (body) => statuses.push(body),
      reportsRequested: () => {},
    },
  );
  return Object.assign(screen, { answers, statuses });
}

function copyOf(screen, history = 100) {
  const copy = createScreen(screen.size);
  copy.write(screen.snapshot(history).data);
  return copy;
}

/** Everything that a person could see, or that further output could reveal. */
function stateOf({ terminal }) {
  const internals = internalsOf(terminal);
  const look = (pen) => {
    const link = pen.hasExtendedAttrs() ? internals.link(pen.extended.urlId)?.uri : undefined;
    const flags = [pen.isBold(), pen.isDim(), pen.isItalic(), pen.isInverse(), pen.isStrikethrough()].map(Boolean);
    return [
      pen.getFgColorMode(),
      pen.getFgColor(),
      pen.getBgColorMode(),
      pen.getBgColor(),
      ...flags,
      pen.getUnderlineStyle(),
      link,
    ].join();
  };
  const rowsOf = (buffer) =>
    Array.from({ length: buffer.length }, (_, y) => {
      const line = buffer.getLine(y);
      const cells = Array.from({ length: terminal.cols }, (_, x) => line.getCell(x));
      const drawn = cells.map((cell) => (cell.getChars() ? `${cell.getChars()}|${look(cell)}` : cell.getBgColor()));
      return { wrapped: y > 0 && line.isWrapped, drawn };
    });
  const { normal, active } = terminal.buffer;
  const { scrollTop, scrollBottom } = internals.buffers[active.type];
  return {
    rows: [...new Set([normal, active])].map(rowsOf),
    cursor: [
      active.cursorX,
      active.cursorY,
      internals.cursor.hidden,
      internals.cursor.cursorStyle,
      internals.cursor.cursorBlink,
    ],
    modes: [terminal.modes, internals.mouseEncoding, scrollTop, scrollBottom, look(internals.pen)],
  };
}

describe('a snapshot', () => {
  // Each is set, the copy is made, and then both get the output that would show the setting's loss.
  it.each([
    ['the alternate screen, and the one behind it', 'shell$ \x1b[44m\x1b[?1049hfull', '\x1b[?1049lback'],
    ['mouse tracking and its encoding', '\x1b[?1003;1006h', ''],
    ['focus reports, bracketed paste, cursor keys and the keypad', '\x1b[?1004;2004;1h\x1b=', ''],
    ['a hidden cursor with its shape', '\x1b[?25l\x1b[5 q', ''],
    ['a scroll region in origin mode', 'a\r\nb\r\nc\x1b[2;4r\x1b[?6h\x1b[2;3H', 'x\n\n\n\ny'],
    ['a saved cursor with its pen', '\x1b[3;4H\x1b[31m\x1b7\x1b[0m\x1b[H', '\x1b8x'],
    ['the line-drawing set', '\x1b)0\x0eq', 'qx\x0fq'],
    ['tab stops', '\x1b[3g\x1b[4G\x1bH\r', '\tx'],
    ['links and underline styles', '\x1b]8;;https://example.com\x07link\x1b]8;;\x07 \x1b[4:3mwavy', 'more'],
    ['a cursor past a full last row', '\x1b[5H123456789012', 'next'],
    ['wrapped lines and wide characters', '12345678901한글 ✅😀x', ''],
    ['insert mode with no wrapping', 'abc\r\x1b[4h\x1b[?7l', 'a very long line of text'],
    ['an open synchronized update', '\x1b[?2026h', ''],
    ['a sequence that is cut in two', 'text\x1b[38;2;1', '0;20;30mcolour'],
  ])('restores %s', (_, before, after) => {
    const screen = createScreen();
    screen.write(before);
    const copy = copyOf(screen);
    expect(stateOf(copy)).toEqual(stateOf(screen));
    for (const each of [screen, copy]) each.write(after);
    expect(stateOf(copy)).toEqual(stateOf(screen));
  });

  it('gives the same screen wherever the stream is cut', () => {
    const position = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 12 }));
    const piece = fc.oneof(
      fc.constantFrom('word', 'a longer line of text', ' ', '한', '😀', 'é', '\r\n', '\r\n', '\t'),
      fc
        .constantFrom('0', '1', '2', '7', '31', '92', '44', '38;5;200', '48;2;1;2;3', '4:3')
        .map((style) => `\x1b[${style}m`),
      position.map(([row, column]) => `\x1b[${row};${column}H`),
      // xterm itself saves only half of an underline with the cursor, so none is on when a program switches screens.
      fc.constantFrom('\x1b[24m\x1b[?1049h', '\x1b[?1049l'),
      fc.constantFrom('\x1b[K', '\x1b[2J', '\x1b[2;4r', '\x1b[r', '\x1b[?25l', '\x1b]0;title\x07'),
    );
    const cutAnywhere = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), fc.nat(), (pieces, cut) => {
      const characters = [...pieces.join('')];
      const at = cut % (characters.length + 1);
      const screen = createScreen();
      screen.write(characters.slice(0, at).join(''));
      const copy = copyOf(screen);
      for (const each of [screen, copy]) each.write(characters.slice(at).join(''));
      expect(stateOf(copy).rows).toEqual(stateOf(screen).rows);
      expect(copy.frame().cursor.row).toBe(screen.frame().cursor.row);
    });
    fc.assert(cutAnywhere, { seed: 7501, numRuns: 1500 });
  });

  it('holds no more history than was asked for, and says when there is more', () => {
    const screen = createScreen();
    screen.write(Array.from({ length: 20 }, (_, line) => line).join('\r\n'));
    expect(copyOf(screen, 3).text(true).split('\n')).toEqual(['12', '13', '14', '15', '16', '17', '18', '19']);
    expect([3, 15].map((history) => screen.snapshot(history).moreHistory)).toEqual([true, false]);
  });

  it('leaves every mode behind when it is a still', () => {
    const screen = createScreen();
    screen.write('\x1b[?1049h\x1b[?1003;1006;2004hlast words');
    const copy = createScreen();
    copy.write(screen.still(100).data);
    expect(copy.text(false)).toBe('last words');
    expect(copy.terminal.modes).toEqual(createScreen().terminal.modes);
  });

  it('keeps its last words in view when it is a still drawn in fewer rows', () => {
    const screen = createScreen();
    screen.write('last\r\nwords\r\n');
    const copy = createScreen({ cols: 12, rows: 2 });
    copy.write(screen.still(100).data);
    expect(copy.text(false)).toBe('last\nwords');
  });
});

it('reads nothing beyond the last column of an alternate screen that was narrowed', () => {
  const screen = createScreen();
  screen.write('\x1b[?1049h0123456789');
  screen.resize({ cols: 4, rows: 5 });
  expect([screen.text(false), screen.frame().rows[0]]).toEqual(['0123', '0123']);
});

describe('queries', () => {
  it('are answered before the write returns, in the order asked', () => {
    const screen = createScreen();
    screen.write('ab\x1b]7501;?\x07\x1b]11;?\x07\x1b[6n\x1b]4;196;?\x07\x1b[?u\x1b[c');
    expect(screen.answers).toEqual([
      '\x1b]7501;?\x07',
      '\x1b]11;rgb:1010/2020/3030\x1b\\',
      '\x1b[1;3R',
      '\x1b]4;196;rgb:ffff/0000/0000\x1b\\',
      '\x1b[?1;2c',
    ]);
  });

  it('give back a colour that the program set, but never other text', () => {
    const screen = createScreen();
    screen.write('\x1b]10;#123456\x07\x1b]11;echo pwned\x07');
    const copy = copyOf(screen);
    copy.write('\x1b]10;?;?\x07');
    expect(copy.answers).toEqual(['\x1b]10;#123456\x1b\\', '\x1b]11;rgb:1010/2020/3030\x1b\\']);
  });
});

it('records status reports with either terminator', () => {
  const screen = createScreen();
  screen.write('\x1b]7501;state=working\x07\x1b]7501;state=done\x1b\\');
  expect(screen.statuses).toEqual(['state=working', 'state=done']);
});

it('gives attributes by string index, past wide characters', () => {
  const screen = createScreen();
  screen.write('\x1b]0;a title\x07한😀 \x1b[2mhint\x1b[0m  ');
  expect(screen.frame()).toMatchObject({
    title: 'a title',
    rows: ['한😀 hint', '', '', '', ''],
    runs: [{ row: 0, start: 4, end: 8, dim: true }],
    cursor: { row: 0, column: 11 },
  });
});

describe('OSC sequences', () => {
  const terminator = fc.constantFrom('\x07', '\x1b\\');
  const text = fc.string({ unit: 'grapheme' });

  it('are heard once each and in order, wherever the stream is cut', () => {
    const sequences = fc.array(fc.record({ code: fc.constantFrom(0, 7501, 999), text, terminator }));
    const heard = fc.property(sequences, fc.integer({ min: 1, max: 9 }), (sent, step) => {
      const screen = createScreen();
      const stream = [...sent.map((each) => `.\x1b]${each.code};>${each.text}${each.terminator}`).join('')];
      for (let at = 0; at < stream.length; at += step) screen.write(stream.slice(at, at + step).join(''));
      const bodiesOf = (code) => sent.filter((each) => each.code === code).map((each) => `>${each.text}`);
      expect(screen.statuses).toEqual(bodiesOf(7501));
      expect(screen.frame().title).toBe(bodiesOf(0).at(-1) ?? '');
      expect(screen.text(true)).toBe('.'.repeat(sent.length));
    });
    fc.assert(heard, { seed: 7501 });
  });

  it('about colours are answered with colours alone, whatever a program has set', () => {
    const part = fc.oneof(
      text,
      fc.constantFrom('?', '?', '1', '200', '-1', '256', '1e2', '#123456', 'rgb:1/2/3', '#12 ls'),
    );
    const sequence = fc.tuple(
      fc.constantFrom(4, 4, 10, 11, 12, 104, 110),
      fc.array(part, { maxLength: 4 }),
      terminator,
    );
    const harmless = fc.property(fc.array(sequence), (sent) => {
      const screen = createScreen();
      for (const [code, parts, end] of sent) screen.write(`\x1b]${code};${parts.join(';')}${end}`);
      screen.write('\x1b]4;1;?;200;?\x07\x1b]10;?;?;?\x07');
      expect(screen.answers.length).toBeGreaterThanOrEqual(5);
      for (const answer of screen.answers)
        expect(answer.slice(2, -2)).toMatch(/^(4;\d+|1[012]);(#[\da-f]+|rgb:[\da-f/]+)$/i);
    });
    fc.assert(harmless, { seed: 7501, numRuns: 300 });
  });
});

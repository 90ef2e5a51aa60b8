import { QueryFilter } from './query-filter';

const drawing = ['\x1b[31mred', '\x1b[?1049h', '\x1b]0;title?\x07', '\x1b]52;c;aGk=\x07', '\x1b[2 q', '\x1b7', 'text'];
const queries = [
  '\x1b[c',
  '\x1b[6n',
  '\x1b[?2026$p',
  '\x1b]11;?\x1b\\',
  '\x1b]7501;?\x07',
  '\x1bP$qm\x1b\\',
  '\x1b[?u',
];

it('passes everything but the queries, wherever the stream is cut', () => {
  const stream = drawing.map((piece, index) => queries[index] + piece).join('');
  for (let cut = 0; cut <= stream.length; cut++) {
    const filter = new QueryFilter();
    expect(filter.pass(stream.slice(0, cut)) + filter.pass(stream.slice(cut))).toBe(drawing.join(''));
  }
});

import { captureAnchor, findAnchor } from './scroll-anchor';

const ROWS = 5;
const numbered = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => `line ${first + at}`);
const bufferOf = (lines, viewportY = lines.length - ROWS) => ({
  baseY: lines.length - ROWS,
  viewportY,
  getLine: (y) => ({ translateToString: () => lines[y] }),
});

it('has no anchor at the bottom', () => {
  expect(captureAnchor(bufferOf(numbered(0, 99)))).toBeUndefined();
});

it('finds its lines after history has grown at both ends', () => {
  const anchor = captureAnchor(bufferOf(numbered(100, 199), 20));
  expect(findAnchor(bufferOf(numbered(0, 299)), anchor)).toBe(120);
});

it('finds nothing in a buffer that does not go back so far', () => {
  const anchor = captureAnchor(bufferOf(numbered(0, 99), 20));
  expect(findAnchor(bufferOf(numbered(50, 99)), anchor)).toBeUndefined();
});

it('keeps its distance from the bottom among lines that are all alike', () => {
  const anchor = captureAnchor(bufferOf(Array(50).fill('y'), 15));
  expect(findAnchor(bufferOf(Array(200).fill('y')), anchor)).toBe(165);
});

import { gridOf, keepPanes, MAX_PANES, paneOf, panesIn } from '@belay/sdk';
import { neighbourOf, placeDividers, placePanes, shortfall } from './geometry';
import { dividerToward, positionOf, withDividerAt } from './resizing';
import { withPaneBeside } from './splitting';
import { besideWorkers, tiled } from './tiling';

/** Each pane's left, top, width and height, in hundredths. */
const picture = (tree) =>
  Object.fromEntries(
    placePanes(tree).map(({ id, box }) => [
      id,
      [box.left, box.top, box.width, box.height].map((n) => Math.round(n * 100)),
    ]),
  );
const least = { width: 0.2, height: 0.25 };
/** `a` down the left, and `b` above `c`. */
const three = gridOf(['a', 'b', 'c'], 2);

describe('splitting', () => {
  it('makes thirds of a row, and halves one pane across it', () => {
    const row = withPaneBeside(withPaneBeside(paneOf('a'), 'a', 'right', 'c'), 'c', 'left', 'b');
    expect(picture(withPaneBeside(row, 'b', 'up', 'd'))).toEqual({
      a: [0, 0, 33, 100],
      d: [33, 0, 33, 50],
      b: [33, 50, 33, 50],
      c: [67, 0, 33, 100],
    });
  });

  it('moves a session that has a pane, and gives its room to its neighbour', () => {
    expect(picture(withPaneBeside(three, 'a', 'down', 'c'))).toEqual({
      a: [0, 0, 50, 50],
      c: [0, 50, 50, 50],
      b: [50, 0, 50, 100],
    });
    expect(withPaneBeside(three, 'b', 'right', 'b')).toBe(three);
  });

  it('dissolves a row that a removal leaves inside a row', () => {
    const nested = withPaneBeside(three, 'c', 'right', 'd');
    const left = keepPanes(nested, (pane) => pane !== 'b');
    expect(left.parts.map(({ kind, share }) => `${kind} ${share}`)).toEqual(['pane 0.5', 'pane 0.25', 'pane 0.25']);
  });
});

it('finds the neighbour on each side, and none past the edge', () => {
  const around = (id) => ['left', 'right', 'up', 'down'].map((side) => neighbourOf(three, id, side)?.id);
  expect(around('a')).toEqual([undefined, 'b', undefined, undefined]);
  expect(around('c')).toEqual(['a', undefined, 'b', undefined]);
});

describe('resizing', () => {
  it('stops where the narrowest pane, however deep, has its least width', () => {
    const nested = withPaneBeside(three, 'c', 'right', 'd');
    const [outer] = placeDividers(nested);
    expect(picture(withDividerAt(nested, outer, 0.99, least))).toMatchObject({
      a: [0, 0, 60, 100],
      d: [80, 50, 20, 50],
    });
    expect(picture(withDividerAt(nested, outer, -3, least)).a).toEqual([0, 0, 20, 100]);
  });

  it('takes the divider on the side of the arrow, or at the edge the other one', () => {
    const row = gridOf(['a', 'b', 'c']);
    const at = (id, side) => Math.round(positionOf(dividerToward(row, id, side)) * 100);
    expect([at('b', 'left'), at('b', 'right'), at('c', 'right'), at('a', 'left')]).toEqual([33, 67, 67, 33]);
    expect(dividerToward(row, 'a', 'down')).toBeUndefined();
  });
});

describe('tiling', () => {
  const many = Array.from({ length: 15 }, (_, at) => `s${at}`);

  it('places as many as there is room for, in order, whatever the stage', () => {
    for (const [width, height, room] of [
      [1.4, 1.2, 1],
      [0.6, 0.3, 3],
      [0.3, 0.6, 3],
      [0.45, 0.24, 8],
      [0.1, 0.1, MAX_PANES],
    ]) {
      for (let count = 1; count <= many.length; count++) {
        const tree = tiled(many.slice(0, count), { width, height });
        expect(panesIn(tree)).toEqual(many.slice(0, Math.min(count, room)));
        expect(shortfall(tree, { width, height })).toBeUndefined();
      }
    }
  });

  it('gives an opener the whole height, unless its workers need that room', () => {
    expect(picture(besideWorkers('a', ['b', 'c'], least))).toEqual(picture(three));
    const tight = besideWorkers('a', ['b', 'c', 'd'], { width: 0.5, height: 0.5 });
    expect(picture(tight)).toMatchObject({ a: [0, 0, 50, 50], d: [50, 50, 50, 50] });
  });
});

import { shareTotals } from './cost-totals';
import { blankEntry } from './entry';

const response = (at, output, fields = {}) => ({ ...blankEntry(at, null), model: 'big', output, ...fields });
const total = (at, costUsd, tokens, model = 'big') => ({ at, costUsd, tokens, model });

function costs(entries, totals, ofParent = []) {
  const extras = shareTotals(entries, totals, ofParent);
  return [...entries.map(({ costUsd }) => costUsd), ...extras.map(({ model, costUsd }) => [model, costUsd])];
}

it('shares each rise among the responses since the total before, and leaves later ones alone', () => {
  const entries = [response(1, 10), response(2, 30), response(4, 10), response(6, 10)];
  expect(costs(entries, [total(3, 4, 40), total(3.5, 4, 40), total(5, 9, 55)])).toEqual([1, 3, 5, null]);
});

it('shares evenly where there are no tokens, and goes on after a count that began again', () => {
  const entries = [1, 2, 4].map((at) => response(at, null));
  expect(costs(entries, [total(3, 6, null, ''), total(5, 2, null, '')])).toEqual([3, 3, 2]);
});

it("takes off a parent's total only from a fork that started with it", () => {
  const ofParent = [total(1, 1, 100), total(2, 3, 300), total(9, 8, 800)];
  expect(costs([response(4, 50)], [total(5, 3.5, 355)], ofParent)).toEqual([0.5]);
  expect(costs([response(4, 50)], [total(5, 0.5, 55)], ofParent)).toEqual([0.5]);
  expect(costs([], [total(5, 3, 300)], ofParent)).toEqual([]);
});

it('does not trust a total that misses responses', () => {
  expect(costs([response(1, 100), response(2, 10), response(4, 10)], [total(3, 1, 10), total(5, 2, 20)])).toEqual([
    null,
    null,
    1,
  ]);
});

it('keeps the cost of a model that has no response, unless that may be one under another name', () => {
  expect(costs([response(1, 10)], [total(2, 1, 10), total(2, 0.25, 5, 'small')])).toEqual([1, ['small', 0.25]]);
  expect(costs([response(1, 10)], [total(2, 1, 10, 'alias')])).toEqual([null]);
});

import { spanOfTurn, turnOfSpan } from './match-turns';

const spans = [1, 2, 3].map((turn) => ({
  session: 's',
  turn,
  beganAt: turn * 10_000 + 500,
  endedAt: turn * 10_000 + 10_500,
}));
const matched = (times) => times.map((_, at) => spanOfTurn(at + 1, times, spans)?.turn);

it('finds the turns of a resumed conversation, and none for those from before', () => {
  const times = [1, 2, 10_501, 20_501, 30_501];
  expect(matched(times)).toEqual([undefined, undefined, 1, 2, 3]);
  expect(spans.map((span) => turnOfSpan(span, times, spans))).toEqual([3, 4, 5]);
});

it('passes over a turn that was rewound, or that no prompt began', () => {
  expect(matched([10_501, 30_501])).toEqual([1, 3]);
  expect(turnOfSpan(spans[1], [10_501, 30_501], spans)).toBeUndefined();
});

it('does not guess between two prompts in one span, or two spans in one second', () => {
  expect(matched([10_501, 10_502, 30_501])).toEqual([undefined, undefined, 3]);
  expect(matched([11_000, 30_000])).toEqual([1, undefined]);
});

it('goes by the order where there are no times, if the counts agree', () => {
  expect(matched([null, null, null])).toEqual([1, 2, 3]);
  expect(matched([null, null])).toEqual([undefined, undefined]);
});

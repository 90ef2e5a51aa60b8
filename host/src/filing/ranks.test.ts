import fc from 'fast-check';
import { ranksAfterMove } from './ranks';

const NOW = 1_800_000_000_000;
const orderOf = (cards) => cards.toSorted((a, b) => a.rank - b.rank).map(({ id }) => id);

function move(cards, id, side, anchor) {
  const changes = ranksAfterMove(cards, id, side, anchor);
  return cards.map((card) => changes.find((change) => change.id === card.id) ?? card);
}

it('changes one rank where there is room', () => {
  const cards = ['a', 'b', 'c'].map((id, at) => ({ id, rank: at * 10 }));
  expect(ranksAfterMove(cards, 'c', 'after', 'a')).toEqual([{ id: 'c', rank: 5 }]);
});

it('gives the order that was asked for, among ties and however often a gap is halved', () => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const card = fc.constantFrom(...ids);
  const ages = fc.array(fc.constantFrom(0, 2 ** -12, 1, 50), { minLength: 5, maxLength: 5 });
  const moves = fc.array(fc.tuple(card, fc.constantFrom('before', 'after'), card), { minLength: 60 });
  fc.assert(
    fc.property(ages, moves, (offsets, steps) => {
      let cards = ids.map((id, at) => ({ id, rank: NOW + offsets[at] }));
      for (const [id, side, anchor] of steps) {
        const rest = orderOf(cards).filter((each) => each !== id);
        const wanted =
          id === anchor ? orderOf(cards) : rest.toSpliced(rest.indexOf(anchor) + (side === 'after'), 0, id);
        cards = move(cards, id, side, anchor);
        expect(orderOf(cards)).toEqual(wanted);
      }
    }),
    { numRuns: 30 },
  );
});

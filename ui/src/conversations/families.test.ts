import { leadOf, relativesOf, versionsOf } from './families';

const member = (id, ...edits) => ({
  id,
  family: { id: 'f', edits: edits.map((version) => ({ turn: Number(version[0]), version })) },
});
const family = [member('root'), member('a', '2a'), member('b', '2b'), member('a-then', '2a', '3a'), member('c', '3c')];
const versions = (id, turn, among = family) =>
  versionsOf(
    among.find((each) => each.id === id),
    turn,
    among,
  ).map((each) => each.id);

it('gives the versions of a prompt only among those that share all before it', () => {
  expect(versions('root', 1)).toEqual(['root']);
  expect(versions('b', 2)).toEqual(['root', 'a', 'b']);
  expect(versions('a-then', 2)).toEqual(['root', 'a-then', 'b']);
  expect(versions('root', 3)).toEqual(['root', 'c']);
  expect(versions('a', 3)).toEqual(['a', 'a-then']);
  expect(versions('b', 3)).toEqual(['b']);
});

it('lets a later member stand for a version whose first card is forgotten', () => {
  expect(versions('b', 2, family.slice(2))).toEqual(['c', 'b', 'a-then']);
});

it('takes sessions without a family for no relatives', () => {
  const alone = { id: 'x', family: null };
  expect(relativesOf(alone, [alone, { id: 'y', family: null }])).toEqual([]);
  expect(relativesOf(family[0], [alone, ...family])).toEqual(family);
});

it.each([
  [['waiting', 'busy', 'exited'], '2', '2'],
  [['waiting', 'busy', 'ready'], undefined, '0'],
  [['ready', 'busy', 'ready'], 'other', '1'],
  [['ready', 'parked'], undefined, '0'],
  [['parked', 'exited'], undefined, '1'],
])('of %j with %s open, shows %s', (states, open, lead) => {
  expect(
    leadOf(
      states.map((state, at) => ({ id: String(at), state })),
      open,
    ).id,
  ).toBe(lead);
});

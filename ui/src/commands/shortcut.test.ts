import { formatShortcut, matchesShortcut } from './shortcut';

const press = (key, code, ...held) => ({
  ...{ key, code, getModifierState: (name) => held.includes(name) },
  ...Object.fromEntries(['ctrl', 'alt', 'shift', 'meta'].map((name) => [`${name}Key`, held.includes(name)])),
});
const newSession = { chord: 'app', letter: 'N' };

it.each([
  ['its own chord', press('n', 'KeyN', 'ctrl', 'alt'), true],
  ['part of its chord', press('n', 'KeyN', 'ctrl'), false],
  ['more than its chord', press('N', 'KeyN', 'ctrl', 'alt', 'shift'), false],
  ['its letter on a Dvorak layout', press('n', 'KeyL', 'ctrl', 'alt'), true],
  ['another letter in its place', press('b', 'KeyN', 'ctrl', 'alt'), false],
  ['its place on a Cyrillic layout', press('т', 'KeyN', 'ctrl', 'alt'), true],
  ['a character typed with AltGr', press('ń', 'KeyN', 'ctrl', 'alt', 'AltGraph'), false],
])('a shortcut, given %s', (_, pressed, matches) => {
  expect(matchesShortcut(pressed, newSession, false)).toBe(matches);
});

it('has the chord of its system', () => {
  expect(matchesShortcut(press('n', 'KeyN', 'ctrl', 'meta'), newSession, true)).toBe(true);
  expect(matchesShortcut(press('n', 'KeyN', 'ctrl', 'alt'), newSession, true)).toBe(false);
  expect([true, false].map((mac) => formatShortcut(newSession, mac))).toEqual(['⌃⌘N', 'Ctrl+Alt+N']);
});

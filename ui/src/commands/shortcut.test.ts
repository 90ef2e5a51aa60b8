import { formatKeys, keysOf, keysPressed, otherClaimOn } from './shortcut';

const matchesShortcut = (pressed, shortcut, mac) => keysPressed(pressed) === keysOf(shortcut, mac);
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
  expect([true, false].map((mac) => formatKeys(keysOf(newSession, mac), mac))).toEqual(['⌃⌘N', 'Ctrl+Alt+N']);
});

it('knows the keys that an agent or the browser needs', () => {
  expect(['Escape', 'Shift+Tab', 'Ctrl+C', 'Alt+B', 'X'].map(otherClaimOn)).toEqual(Array(5).fill('agent'));
  expect(['Ctrl+W', 'Ctrl+Shift+T', 'Meta+L', 'F5'].map(otherClaimOn)).toEqual(Array(4).fill('browser'));
  expect(['Ctrl+Alt+W', 'Ctrl+Shift+F', 'Meta+K', 'F2'].map(otherClaimOn)).toEqual(Array(4).fill(undefined));
});

it('leaves the desktop its keys', () => {
  const kept = ['Ctrl+Meta+Q', 'Ctrl+Meta+F', 'Ctrl+Meta+D', 'Ctrl+Alt+ArrowUp', 'Ctrl+Alt+Shift+ArrowLeft'];
  expect(kept.map(otherClaimOn)).toEqual(Array(5).fill('desktop'));
  const accounts = { chord: 'app', letter: 'Q' };
  expect([true, false].map((mac) => formatKeys(keysOf(accounts, mac), mac))).toEqual(['⌃⌥⌘Q', 'Ctrl+Alt+Q']);
  expect(matchesShortcut(press('œ', 'KeyQ', 'ctrl', 'alt', 'meta'), accounts, true)).toBe(true);
});

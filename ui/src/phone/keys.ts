import type { Terminal } from '@xterm/xterm';
import type { StringKey } from '../strings';
import { extendTerminals } from '../terminal';

/** A key that a phone's keyboard lacks. */
interface Key {
  cap: string;
  /** What it is read out as, where its cap is no word. */
  name?: StringKey;
  press: (xterm: Terminal) => void;
}

const typing = (bytes: string) => (xterm: Terminal) => xterm.input(bytes);

const arrow = (letter: string) => (xterm: Terminal) =>
  xterm.input(`\x1b${xterm.modes.applicationCursorKeysMode ? 'O' : '['}${letter}`);

/** A program that has the whole screen keeps its own history. */
const paging = (pages: number, bytes: string) => (xterm: Terminal) =>
  xterm.buffer.active.type === 'alternate' ? xterm.input(bytes) : xterm.scrollPages(pages);

/** Two rows of six, with the arrows as on a keyboard. */
export const KEYS: readonly Key[] = [
  { cap: 'Esc', press: typing('\x1b') },
  { cap: 'Tab', press: typing('\t') },
  { cap: 'Ctrl+C', press: typing('\x03') },
  { cap: '↑', name: 'phone.up', press: arrow('A') },
  { cap: 'Enter', press: typing('\r') },
  { cap: 'PgUp', press: paging(-1, '\x1b[5~') },
  { cap: 'Ctrl+U', press: typing('\x15') },
  { cap: '⇧Tab', name: 'phone.shiftTab', press: typing('\x1b[Z') },
  { cap: '←', name: 'phone.left', press: arrow('D') },
  { cap: '↓', name: 'phone.down', press: arrow('B') },
  { cap: '→', name: 'phone.right', press: arrow('C') },
  { cap: 'PgDn', press: paging(1, '\x1b[6~') },
];

let latest: WeakRef<Terminal> | undefined;

/** A phone shows one terminal at a time, so the keys are for the one that was made last. */
export function followTerminals(): void {
  extendTerminals((xterm) => void (latest = new WeakRef(xterm)));
}

export function press(key: Key): void {
  const xterm = latest?.deref();
  if (xterm) key.press(xterm);
}

/* eslint-disable no-control-regex -- this reads escape sequences */
import { PASTE_END, PASTE_START } from '../base';

/** A stretch of a terminal's input. `inert` changes no draft: a mouse or focus report, or the release of a key. */
export type Piece =
  | { kind: 'text' | 'paste' | 'enter' | 'key' | 'inert'; data: string }
  /** A key that closes or suspends a program, by its name. */
  | { kind: 'stop'; data: string; name: string };

const STOP_BYTES = /([\x03\x04\x1a\x1c])/;
const ENTER = /^(\x1b?[\r\n]|\x1bOM)$/;
const REPORT = /^\x1b\[([IO]|<[\d;]+[Mm])$/;
const TOKEN = /^(?:\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[@-~]|\x1b[\r\n -~]|\P{Cc}+|[^])/u;
const UNFINISHED = /^\x1b(\[[0-?]{0,64}|O)?$/;

/** The kitty protocol's `code:shifted:base;modifiers:event;text u`, and xterm's modifyOtherKeys. */
const KITTY_KEY = /^\x1b\[(?<code>\d+)(?::\d*(?::(?<base>\d+))?)?(?:;(?<mods>\d*)(?::(?<event>\d))?[;:\d]*)?u$/;
const OTHER_KEY = /^\x1b\[27;(?<mods>\d+);(?<code>\d+)~$/;
const CTRL = 4;
const RELEASE = '3';
const ENTER_CODES = [13, 57414];
const WITH_CTRL = /^[cdz\\]$/i;

const stop = (data: string, letter: string): Piece => ({ kind: 'stop', data, name: `Ctrl+${letter.toUpperCase()}` });
const stopByte = (byte: string) => stop(byte, String.fromCharCode(byte.charCodeAt(0) + 64));

function encodedKey(data: string, { code, base, mods, event }: Partial<Record<string, string>>): Piece {
  if (event === RELEASE) return { kind: 'inert', data };
  if (ENTER_CODES.includes(Number(code))) return { kind: 'enter', data };
  // On a layout without Latin letters, `base` names the key by its place.
  const letters = [code, base].map((each) => (Number(each) < 128 ? String.fromCharCode(Number(each)) : ''));
  const hasCtrl = ((Number(mods || 1) - 1) & CTRL) !== 0;
  const letter = hasCtrl && letters.find((each) => WITH_CTRL.test(each));
  return letter ? stop(data, letter) : { kind: 'key', data };
}

function pieceOf(data: string): Piece {
  if (STOP_BYTES.test(data)) return stopByte(data);
  if (ENTER.test(data)) return { kind: 'enter', data };
  if (!/^\p{Cc}/u.test(data)) return { kind: 'text', data };
  const encoded = (KITTY_KEY.exec(data) ?? OTHER_KEY.exec(data))?.groups;
  if (encoded) return encodedKey(data, encoded);
  return { kind: REPORT.test(data) ? 'inert' : 'key', data };
}

/** The terminal itself can act on these bytes, whatever the program makes of a paste. */
const pasted = (data: string) =>
  data
    .split(STOP_BYTES)
    .filter(Boolean)
    .map((part): Piece => (STOP_BYTES.test(part) ? stopByte(part) : { kind: 'paste', data: part }));

/** Cuts input into keys and pastes, wherever the messages that carry it happen to end. */
export class KeyReader {
  private held = '';
  /** Inside a paste: its latest characters, which may be the start of its end. */
  private pasteTail: string | undefined;

  /** Whether it holds the start of a sequence, which may also be a lone Esc. */
  get isUnfinished(): boolean {
    return this.held !== '';
  }

  read(data: string): Piece[] {
    const pieces: Piece[] = [];
    let rest = this.held + data;
    while (rest && (this.pasteTail !== undefined || !UNFINISHED.test(rest))) {
      const token = this.pasteTail === undefined ? (TOKEN.exec(rest)?.[0] ?? rest) : this.upToPasteEnd(rest);
      rest = rest.slice(token.length);
      pieces.push(...this.classify(token));
    }
    this.held = rest;
    return pieces;
  }

  /** Gives up on the rest of a sequence. */
  flush(): Piece[] {
    const data = this.held;
    this.held = '';
    return data ? [{ kind: 'key', data }] : [];
  }

  private classify(token: string): Piece[] {
    if (this.pasteTail === undefined && token !== PASTE_START) return [pieceOf(token)];
    const tail = ((this.pasteTail ?? '') + token).slice(-PASTE_END.length);
    this.pasteTail = tail === PASTE_END ? undefined : tail;
    return pasted(token);
  }

  private upToPasteEnd(data: string): string {
    const tail = this.pasteTail ?? '';
    const at = (tail + data).indexOf(PASTE_END);
    return at < 0 ? data : data.slice(0, at + PASTE_END.length - tail.length);
  }
}

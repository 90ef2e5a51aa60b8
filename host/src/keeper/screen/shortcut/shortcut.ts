import type { Terminal } from '@xterm/headless';
import { coreOf, isInsideSequence } from '../xterm-internals';
import { storePlainText } from './plain-text';
import { setTextColor } from './text-color';

enum Code {
  LineFeed = 0x0a,
  Return = 0x0d,
  Escape = 0x1b,
}

/**
 * Takes what floods are made of past xterm's parser, which is most of their cost: ASCII, the ends of lines and the
 * text's colour. Whatever is less plain is still left to it.
 */
export function takeShortcuts(terminal: Terminal): void {
  const core = coreOf(terminal);
  const handler = core._inputHandler;
  const parser = handler._parser;
  const parseFully = parser.parse.bind(parser);

  /** Gives the index of the first character that it did not take. */
  function takePlain(codePoints: Uint32Array, start: number, end: number): number {
    let at = start;
    while (at < end) {
      const code: Code = codePoints[at] ?? 0;
      let next = at + 1;
      if (code === Code.Return) handler.carriageReturn();
      else if (code === Code.LineFeed) handler.lineFeed();
      else if (code === Code.Escape) next = setTextColor(handler._curAttrData, codePoints, at, end);
      else next = storePlainText(core, codePoints, at, end);
      if (next === at) break;
      if (code <= Code.Escape) parser.precedingJoinState = 0;
      at = next;
    }
    return at;
  }

  parser.parse = (codePoints, length) => {
    for (let at = 0; at < length;) {
      if (!isInsideSequence(terminal)) at = takePlain(codePoints, at, length);
      if (at === length) return;
      const start = at++;
      // To the end of the line, since what is not plain seldom comes alone.
      while (at < length && codePoints[at] !== Code.Return) at++;
      parseFully(codePoints.subarray(start, at), at - start);
    }
  };
  parser.setPrintHandler((codePoints, start, end) => {
    const rest = storePlainText(core, codePoints, start, end);
    if (rest < end) handler.print(codePoints, rest, end);
  });
}

import type { IBuffer, IBufferCellPosition, ILink, Terminal } from '@xterm/xterm';
import { call } from '../connection';
import { isMac } from '../kit';
import { t } from '../strings';
import { printedPaths } from './path-text';
import { showFile } from './place';

const MAX_PATHS = 50;
/** How many rows of a wrapped line are read on each side of the pointer. */
const MAX_WRAPS = 4;

/** The line that a row is part of, and the cell of each of its UTF-16 units, counted from 1 as xterm wants them. */
function lineAround(buffer: IBuffer, row: number): { text: string; cells: IBufferCellPosition[] } {
  let [first, last] = [row, row];
  while (row - first < MAX_WRAPS && buffer.getLine(first)?.isWrapped) first -= 1;
  while (last - row < MAX_WRAPS && buffer.getLine(last + 1)?.isWrapped) last += 1;
  let text = '';
  const cells: IBufferCellPosition[] = [];
  for (let y = first; y <= last; y++) {
    const line = buffer.getLine(y);
    for (let x = 0; line && x < line.length; x++) {
      const cell = line.getCell(x);
      if (cell?.getWidth()) text += cell.getChars() || ' ';
      while (cells.length < text.length) cells.push({ x: x + 1, y: y + 1 });
    }
  }
  return { text, cells };
}

async function linksIn(xterm: Terminal, session: string, row: number): Promise<ILink[]> {
  const { text, cells } = lineAround(xterm.buffer.active, row);
  const printed = printedPaths(text).slice(0, MAX_PATHS);
  const files =
    printed.length > 0 ? await call('files.locate', { session, paths: printed.map(({ path }) => path) }) : [];
  return printed.flatMap(({ line, ...span }, index) => {
    const [file, start, end] = [files[index], cells[span.start], cells[span.end - 1]];
    if (!file || !start || !end) return [];
    return {
      text: file,
      range: { start, end },
      activate: (event) => (isMac ? event.metaKey : event.ctrlKey) && showFile(session, file, line),
      hover: () => xterm.element?.setAttribute('title', t('files.linkHint', { file, key: isMac ? '⌘' : 'Ctrl' })),
      leave: () => xterm.element?.removeAttribute('title'),
    };
  });
}

/** Makes a link of each path in a terminal that names one of its session's files. */
export function linkPaths(xterm: Terminal, session: string): void {
  xterm.registerLinkProvider({
    provideLinks: (row, provide) => void linksIn(xterm, session, row - 1).then(provide, () => provide(undefined)),
  });
}

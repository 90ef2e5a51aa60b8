import { useEffect, useRef, type MouseEvent } from 'react';
import type { Line } from './body-rows';
import type { Content, DiffFile } from './diff-file';
import type { Row } from './rows';

/** Lines of one file, as it was drawn. */
export interface LineSelection<File extends DiffFile = DiffFile> {
  content: Content<File>;
  lines: readonly Line[];
}

/** A line's place: its row, and side by side its column. */
interface Spot {
  row: Row;
  column: number;
}

/** An unchanged line is the same on both sides. */
export const idOf = ({ before, after }: Line) => after ?? -(before ?? 0);

/** A comment is about the new lines of a selection, or where it has none the removed ones. */
export function placeOfLines(lines: readonly Line[]) {
  const side = lines.some(({ after }) => after) ? ('after' as const) : ('before' as const);
  const numbers = lines.flatMap((line) => line[side] ?? []).sort((a, b) => a - b);
  return { side, first: numbers[0] ?? 1, last: numbers.at(-1) ?? 1 };
}

const linesAt = (row: Row, columns: number[]) =>
  row.type === 'lines' ? columns.flatMap((column) => row.lines[column] ?? []) : [];
const distinct = (lines: Line[]) => [...new Map(lines.map((line) => [idOf(line), line])).values()];

/** As in a list of files: a click picks a line, Shift or a drag reaches to another, and Ctrl adds or drops one. */
export function useLinePicking<File extends DiffFile>(
  rows: readonly Row[],
  selection: LineSelection<File> | undefined,
  onSelect: (selection: LineSelection<File> | undefined) => void,
) {
  const origin = useRef<Spot>(undefined);
  const dragging = useRef(false);
  useEffect(() => {
    const release = () => (dragging.current = false);
    addEventListener('mouseup', release);
    return () => removeEventListener('mouseup', release);
  }, []);

  const choose = (content: Content<File>, lines: Line[]) =>
    onSelect(lines.length > 0 ? { content, lines: distinct(lines) } : undefined);

  const reach = (content: Content<File>, to: Spot) => {
    const from = origin.current;
    const ends = [from, to].map((spot) => rows.findIndex(({ key }) => key === spot?.row.key));
    if (from?.row.path !== to.row.path || ends.includes(-1)) return false;
    const between = rows.slice(Math.min(...ends), Math.max(...ends) + 1);
    choose(
      content,
      between.flatMap((row) => linesAt(row, [from.column, to.column])),
    );
    return true;
  };

  const pick = (content: Content<File>, spot: Spot, event: MouseEvent) => {
    const chosen = selection?.content === content ? selection.lines : [];
    if (event.shiftKey && chosen.length > 0 && reach(content, spot)) return;
    const own = linesAt(spot.row, [spot.column]);
    const others = chosen.filter((line) => !own.some((each) => idOf(each) === idOf(line)));
    const adds = event.ctrlKey || event.metaKey;
    const drops = others.length < chosen.length && (adds || others.length === 0);
    choose(content, [...(adds ? others : []), ...(drops ? [] : own)]);
    origin.current = spot;
    dragging.current = event.type === 'mousedown' && !adds;
  };

  return { pick, dragOver: (content: Content<File>, spot: Spot) => void (dragging.current && reach(content, spot)) };
}

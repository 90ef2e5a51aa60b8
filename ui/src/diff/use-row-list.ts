import { defaultRangeExtractor, useVirtualizer, type Range, type Virtualizer } from '@tanstack/react-virtual';
import { useCallback, useLayoutEffect, useRef, type RefObject } from 'react';
import type { Row } from './rows';

export type RowList = Virtualizer<HTMLDivElement, HTMLDivElement>;

const LINE_HEIGHT = 18;
const HEIGHTS: Partial<Record<Row['type'], number>> = {
  header: 33,
  gap: 24,
  folded: 36,
  summary: 36,
  note: 72,
  images: 220,
};
/** A change that is jumped to stands below its file's header and its context. */
const HUNK_MARGIN = 33 + 3 * LINE_HEIGHT;

/** Rows are measured once drawn. Until a file is loaded, its context is a guess. */
export const heightOf = (row: Row | undefined) =>
  row?.type === 'pending' ? (row.lines + 6) * LINE_HEIGHT : (HEIGHTS[row?.type ?? 'lines'] ?? LINE_HEIGHT);

export function headerAbove(rows: readonly Row[], index: number): number {
  let header = index;
  while (header > 0 && rows[header]?.type !== 'header') header -= 1;
  return header;
}

const startOf = (list: RowList, index: number) => list.measurementsCache[index]?.start ?? 0;

/** The rows between the edges of the view, with where each starts. */
export function inSight(list: RowList, rows: readonly Row[]) {
  const { startIndex = 0, endIndex = -1 } = list.range ?? {};
  return rows
    .slice(startIndex, endIndex + 1)
    .map((row, offset) => ({ row, start: startOf(list, startIndex + offset) }));
}

/** When the top row is gone, holds another that was in sight, or else goes to the start of its file or the next. */
function keepPlace(list: RowList, rows: readonly Row[], seen: ReturnType<typeof inSight>): void {
  const top = seen[0]?.row;
  const indexOf = ({ key }: Row) => rows.findIndex((row) => row.key === key);
  if (!top || indexOf(top) >= 0) return;
  const isLoaded = top.type === 'pending';
  const kept = seen.find(({ row }) => (isLoaded || row.path === top.path) && indexOf(row) >= 0);
  if (kept) return list.scrollToOffset((list.scrollOffset ?? 0) + startOf(list, indexOf(kept.row)) - kept.start);
  const header = rows.findIndex(({ path }) => path >= top.path);
  if (!isLoaded) list.scrollToIndex(header >= 0 ? header : headerAbove(rows, rows.length - 1), { align: 'start' });
}

/** Lays the rows out, and keeps what the reader is looking at where it is when they change. */
export function useRowList(rows: readonly Row[], scroller: RefObject<HTMLDivElement | null>): RowList {
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const list = useVirtualizer<HTMLDivElement, HTMLDivElement>({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => heightOf(rows[index]),
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    // The header of the file at the top is drawn however far above it is, and sticks there.
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([headerAbove(rows, range.startIndex), ...defaultRangeExtractor(range)])].sort((a, b) => a - b),
      [rows],
    ),
    overscan: 10,
    // This mode holds the top row in place by its key. With no threshold to meet, it never follows the end.
    anchorTo: 'end',
    scrollEndThreshold: -1,
  });
  const last = useRef({ rows, seen: [] as ReturnType<typeof inSight> });
  useLayoutEffect(() => {
    if (last.current.rows !== rows) keepPlace(list, rows, last.current.seen);
    last.current = { rows, seen: inSight(list, rows) };
  });
  return list;
}

const STOPS = {
  file: { margin: 0, isStop: (row: Row) => row.type === 'header' },
  hunk: {
    margin: HUNK_MARGIN,
    isStop: (row: Row) =>
      row.type === 'lines' ? row.edit !== undefined : row.type === 'pending' || row.type === 'images',
  },
};

/** Scrolls to the next or the previous file or hunk. */
export function jump(list: RowList, rows: readonly Row[], to: keyof typeof STOPS, way: 1 | -1): void {
  const { margin, isStop } = STOPS[to];
  const here = (list.scrollElement?.scrollTop ?? 0) + margin;
  const isBeyond = (row: Row, index: number) => isStop(row) && (startOf(list, index) - here) * way > 1;
  const index = way > 0 ? rows.findIndex(isBeyond) : rows.findLastIndex(isBeyond);
  if (index >= 0) list.scrollToOffset(startOf(list, index) - margin);
}

/** The changed lines of the first hunk that starts in sight, below the header that sticks to the top. */
export function hunkInSight(list: RowList, rows: readonly Row[]) {
  const top = (list.scrollElement?.scrollTop ?? 0) + (HEIGHTS.header ?? 0) - 1;
  const first = inSight(list, rows).find(({ row, start }) => start >= top && row.type === 'lines' && row.edit)?.row;
  if (!first) return undefined;
  const linesOf = (row: Row) => (row.type === 'lines' ? row.lines.flatMap((line) => line ?? []) : []);
  const isChange = (row: Row) => row.type === 'note' || linesOf(row).some(({ kind }) => kind !== 'context');
  const rest = rows.slice(rows.indexOf(first));
  const end = rest.findIndex((row) => !isChange(row));
  return { path: first.path, lines: rest.slice(0, end < 0 ? undefined : end).flatMap(linesOf) };
}

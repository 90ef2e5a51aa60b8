export interface CellAttributes {
  dim: boolean;
  bold: boolean;
  inverse: boolean;
}

/** The visible part of a terminal at one instant. */
export interface Screen {
  /** The rows, joined by newlines. */
  text: string;
  /** One string for each row, without trailing blanks. */
  rows: readonly string[];
  columns: number;
  cursor: { row: number; column: number; visible: boolean };
  cursorLine: string;
  title: string;
  /** How `rows[row][index]` is drawn. Dim usually marks a placeholder. */
  cell(row: number, index: number): CellAttributes;
}

/** A stretch of one row, by string index with `end` excluded, that has at least one attribute. */
export interface StyledRun extends Partial<CellAttributes> {
  row: number;
  start: number;
  end: number;
}

/** A screen as plain data. */
export interface ScreenFrame extends Omit<Screen, 'text' | 'cursorLine' | 'cell'> {
  runs: readonly StyledRun[];
}

export function screenOf({ runs, ...frame }: ScreenFrame): Screen {
  return {
    ...frame,
    text: frame.rows.join('\n'),
    cursorLine: frame.rows[frame.cursor.row] ?? '',
    cell(row, index) {
      const run = runs.find((each) => each.row === row && each.start <= index && index < each.end);
      return { dim: run?.dim ?? false, bold: run?.bold ?? false, inverse: run?.inverse ?? false };
    },
  };
}

/** A screen from recorded text, for tests. The cursor is on the last row that has any. */
export function screenFromText(text: string, frame: Partial<ScreenFrame> = {}): Screen {
  const rows = text.split(/\r?\n/).map((row) => row.replace(/ +$/, ''));
  const row = Math.max(0, rows.findLastIndex(Boolean));
  return screenOf({
    rows,
    columns: Math.max(...rows.map((each) => each.length)),
    cursor: { row, column: rows[row]?.length ?? 0, visible: true },
    title: '',
    runs: [],
    ...frame,
  });
}

import type { StringKey } from '../strings';
import { bodyRows, type BodyRow, type LineNote, type Span } from './body-rows';
import type { Content, DiffFile } from './diff-file';

/** A row of the whole diff. Its key says what it shows and not where, so that it outlasts edits above it. */
export type Row = { key: string; path: string } & (
  | BodyRow
  | { type: 'header' }
  | { type: 'pending'; lines: number }
  | { type: 'folded'; reason: Extract<StringKey, `diff.folded.${string}`> }
  | { type: 'summary' }
  | { type: 'images' }
);

/** One file as it is drawn. */
export interface Section<File extends DiffFile = DiffFile> {
  /** While newer content is on its way, this is the version that is still on screen. */
  file: File;
  listed: File;
  content?: Content<File>;
  folded: boolean;
  foldReason?: Extract<Row, { type: 'folded' }>['reason'];
  revealed: readonly Span[];
  notes: readonly LineNote[];
}

/** Enough of a line to tell it from the others. */
const KEY_LENGTH = 160;

function nameOf(row: BodyRow): string {
  if (row.type === 'note') return `note ${row.id}`;
  if (row.type === 'gap') return `gap ${row.span[0]}`;
  const line = row.lines.findLast(Boolean);
  return `${row.lines.length}${line?.kind === 'removed' ? '-' : '+'}${line?.text.slice(0, KEY_LENGTH)}`;
}

/** Equal lines are told apart by their place and their count, so one more of them is never taken for another. */
function withKeys(path: string, rows: BodyRow[]): Row[] {
  const counts = new Map<string, number>();
  const named = rows.map((row) => {
    const name = nameOf(row);
    const place = counts.get(name) ?? 0;
    counts.set(name, place + 1);
    return { row, name, place };
  });
  return named.map(({ row, name, place }) => ({ ...row, path, key: `${path}\0${place}/${counts.get(name)} ${name}` }));
}

const built = new WeakMap<Content, { look: string; rows: Row[] }>();

function textRows({ content, revealed, notes: all }: Section, split: boolean): Row[] {
  const text = content?.diff?.text;
  if (!text) return [];
  const look = { split, revealed, notes: all.map(({ id, side, line }) => ({ id, side, line })) };
  const known = built.get(content);
  if (known?.look === JSON.stringify(look)) return known.rows;
  const rows = withKeys(content.file.path, bodyRows(text, look));
  built.set(content, { look: JSON.stringify(look), rows });
  return rows;
}

export function rowsOf(section: Section, split: boolean): Row[] {
  const { file, content, folded, foldReason } = section;
  const own = <Type extends Row['type']>(type: Type) => ({ type, path: file.path, key: `${file.path}\0${type}` });
  const header = own('header');
  if (folded) return foldReason ? [header, { ...own('folded'), reason: foldReason }] : [header];
  if (!content) return [header, { ...own('pending'), lines: file.added + file.removed }];
  const { images, text } = content.diff ?? {};
  const needsWords = !images && !text?.edits.length;
  return [
    header,
    ...(images ? [own('images')] : []),
    ...(needsWords ? [own('summary')] : []),
    ...textRows(section, split),
  ];
}

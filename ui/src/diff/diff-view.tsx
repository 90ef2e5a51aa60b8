import type { LineEdit } from '@belay/sdk';
import { useEffect, useMemo, type KeyboardEvent, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { useOptions } from '../diff-controls';
import { Button } from '../kit';
import { t } from '../strings';
import type { LineNote } from './body-rows';
import type { Content, DiffFile } from './diff-file';
import styles from './diff.module.css';
import { FileHeader } from './file-header';
import { Images, Summary } from './file-notices';
import { FileTree } from './file-tree';
import { GapRow } from './gap-row';
import { LineRow } from './line-row';
import { rowsOf, type Row, type Section } from './rows';
import { idOf, useLinePicking, type LineSelection } from './selection';
import { useContents, type Load } from './use-contents';
import { headerAbove, heightOf, hunkInSight, inSight, jump, useRowList } from './use-row-list';
import { useSections } from './use-sections';

interface Props<File extends DiffFile> {
  /** In the order of their paths. A new list redraws only the files whose versions differ. */
  files: readonly File[];
  load: Load<File>;
  notes: readonly LineNote[];
  /** A file with selected lines stays as it was drawn. */
  selection: LineSelection<File> | undefined;
  onSelect: (selection: LineSelection<File> | undefined) => void;
  onToggleReviewed: (file: File) => void;
  fileActions: (file: File) => ReactNode;
  hunkAction: (content: Content<File>, edit: LineEdit) => ReactNode;
  /** Gets the element that takes the keys. */
  scroller: RefObject<HTMLDivElement | null>;
}

/** Any number of changed files in one list. It loads and draws only what is in sight, from wherever `load` says. */
export function DiffView<File extends DiffFile>(props: Props<File>) {
  const { files, notes, selection, scroller } = props;
  const { tree, split, ignoreWhitespace } = useOptions();
  const { contents, want, reload } = useContents(props.load, ignoreWhitespace);
  const { sections, toggleFold, reveal } = useSections({ files, contents, notes, held: selection?.content });
  const rows = useMemo(() => [...sections.values()].flatMap((section) => rowsOf(section, split)), [sections, split]);
  const selected = useMemo(() => new Set(selection?.lines.map(idOf)), [selection]);
  const { pick, dragOver } = useLinePicking(rows, selection, props.onSelect);
  const list = useRowList(rows, scroller);
  const items = list.getVirtualItems();
  const stuck = headerAbove(rows, list.range?.startIndex ?? 0);
  const current = sections.get(rows[stuck]?.path ?? '');

  useEffect(() => {
    const near = [...inSight(list, rows).map(({ row }) => row), ...items.flatMap(({ index }) => rows[index] ?? [])];
    const open = [...new Set(near.flatMap(({ path }) => sections.get(path) ?? []))].filter(({ folded }) => !folded);
    want(open.map(({ listed }) => listed));
  });

  const selectHunk = () => {
    const hunk = hunkInSight(list, rows);
    const content = hunk && sections.get(hunk.path)?.content;
    if (content) props.onSelect({ content, lines: hunk.lines });
  };
  const keys: Record<string, () => void> = {
    j: () => jump(list, rows, 'hunk', 1),
    k: () => jump(list, rows, 'hunk', -1),
    n: () => jump(list, rows, 'file', 1),
    p: () => jump(list, rows, 'file', -1),
    x: () => current && toggleFold(current),
    r: () => current && props.onToggleReviewed(current.file),
    c: selectHunk,
  };
  const press = (event: KeyboardEvent) => {
    const isOwn = event.currentTarget.contains(event.target as Node);
    const act = isOwn && !event.ctrlKey && !event.altKey && !event.metaKey ? keys[event.key] : undefined;
    if (!act) return;
    // The key must not be typed into a field that it opens.
    event.preventDefault();
    act();
  };
  // A button that was clicked may soon scroll out of existence, and would take the focus with it.
  const takeKeys = (event: MouseEvent) => {
    const isClicked = event.detail > 0 && event.currentTarget.contains(document.activeElement);
    if (isClicked) scroller.current?.focus({ preventScroll: true });
  };
  const goTo = (path: string) =>
    list.scrollToIndex(
      rows.findIndex((row) => row.path === path),
      { align: 'start' },
    );

  const draw = (row: Row, section: Section<File>): ReactNode => {
    const { file, content, folded } = section;
    switch (row.type) {
      case 'header':
        return (
          <FileHeader file={file} folded={folded} onToggle={() => toggleFold(section)}>
            {props.fileActions(file)}
          </FileHeader>
        );
      case 'folded':
        return (
          <p className={styles.notice}>
            {t(row.reason)}
            <Button variant="quiet" onClick={() => toggleFold(section)}>
              {t('diff.show')}
            </Button>
          </p>
        );
      case 'pending':
        return <div className={styles.pending} style={{ height: heightOf(row) }} aria-busy />;
      case 'gap':
        return <GapRow gap={row} onReveal={(span) => reveal(row.path, span)} />;
      case 'note':
        return section.notes.find(({ id }) => id === row.id)?.content;
      case 'summary':
        return content && <Summary content={content} onRetry={() => reload(section.listed)} />;
      case 'images':
        return content && <Images content={content} />;
      case 'lines':
        return (
          content && (
            <LineRow
              lines={row.lines}
              content={content}
              selected={selection?.content === content ? selected : undefined}
              onPick={(column, event) => pick(content, { row, column }, event)}
              onEnter={(column) => dragOver(content, { row, column })}
              action={row.edit && props.hunkAction(content, row.edit)}
            />
          )
        );
    }
  };

  return (
    <div className={styles.view} onKeyDown={press} onClick={takeKeys}>
      {tree && <FileTree files={files} current={current?.file.path} onChoose={goTo} />}
      <div ref={scroller} className={styles.scroller} role="region" aria-label={t('diff.name')} tabIndex={0}>
        <div style={{ height: list.getTotalSize() }}>
          {items.map(({ key, index, start }) => {
            const row = rows[index];
            const section = row && sections.get(row.path);
            return (
              <div
                key={key}
                ref={list.measureElement}
                className={index === stuck ? styles.stuck : styles.placed}
                style={index === stuck ? undefined : { top: start }}
                data-index={index}
                data-path={row?.path}
              >
                {section && draw(row, section)}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}

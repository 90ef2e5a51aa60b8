import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useMemo, useRef } from 'react';
import { CodeLine } from './code-line';
import styles from './code.module.css';
import { useTokens } from './use-tokens';

const LINE_HEIGHT = 18;

interface Props {
  /** Names the view, and chooses the language. */
  path: string;
  text: string;
  /** The line to mark and scroll to, counted from 1. */
  line?: number;
}

/** One text file, read-only. It fills its parent, and draws only the lines in sight. */
export function CodeView({ path, text, line }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => text.replace(/\r?\n$/, '').split(/\r?\n/), [text]);
  const tokens = useTokens(useMemo(() => ({ path, text }), [path, text]));
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 20,
  });
  useEffect(() => list.scrollToIndex((line ?? 1) - 1, { align: line ? 'center' : 'start' }), [list, path, line]);

  return (
    <div ref={scroller} className={styles.view} role="region" aria-label={path} tabIndex={0}>
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={list.measureElement}
            className={styles.row}
            style={{ top: start }}
            data-index={index}
            aria-current={index + 1 === line ? 'location' : undefined}
          >
            <span style={{ width: `${String(lines.length).length + 3}ch` }}>{index + 1}</span>
            <CodeLine text={lines[index] ?? ''} tokens={tokens?.[index]} />
          </div>
        ))}
      </div>
    </div>
  );
}

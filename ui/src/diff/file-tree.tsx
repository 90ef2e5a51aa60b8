import { useVirtualizer } from '@tanstack/react-virtual';
import { Check, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type CSSProperties } from 'react';
import { visible } from '../code';
import { t } from '../strings';
import type { DiffFile } from './diff-file';
import { LineCounts, StatusLetter } from './file-labels';
import { treeRows } from './tree-rows';
import styles from './tree.module.css';

const ROW_HEIGHT = 24;

interface Props {
  files: readonly DiffFile[];
  /** The file that is being read. */
  current: string | undefined;
  onChoose: (path: string) => void;
}

export function FileTree({ files, current, onChoose }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => treeRows(files, closed), [files, closed]);
  // Above the diff, a tree that grew with the list would push away what is being read.
  const [size] = useState({ '--rows': rows.length } as CSSProperties);
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const follow = useEffectEvent(() => {
    const index = rows.findIndex(({ path }) => path === current);
    if (index >= 0) list.scrollToIndex(index);
  });
  useEffect(() => follow(), [current]);
  const toggle = (folder: string) =>
    setClosed(new Set(closed.has(folder) ? [...closed].filter((each) => each !== folder) : [...closed, folder]));

  return (
    <div ref={scroller} className={styles.tree} style={size}>
      <ul aria-label={t('diff.files')} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const { path = '', name = '', depth = 0, file } = rows[index] ?? {};
          return (
            <li key={path} style={{ top: start }}>
              <button
                style={{ paddingInlineStart: 8 + 12 * depth }}
                title={visible(path)}
                aria-current={path === current}
                aria-expanded={file ? undefined : !closed.has(path)}
                onClick={() => (file ? onChoose(path) : toggle(path))}
              >
                {file ? <StatusLetter status={file.status} /> : <ChevronRight />}
                <span className="truncate">{visible(name)}</span>
                {file?.reviewed && <Check aria-label={t('diff.reviewed')} />}
                {file && <LineCounts added={file.added} removed={file.removed} />}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

import { GIT_MODES } from '@belay/sdk';
import { ArrowRight, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tag } from '../kit';
import { t } from '../strings';
import type { DiffFile } from './diff-file';
import styles from './diff.module.css';
import { FilePath, LineCounts, StatusLetter } from './file-labels';

const KINDS = Object.keys(GIT_MODES) as (keyof typeof GIT_MODES)[];

/** What kind of file it is or has become, unless it is a plain one. */
function modeOf({ before, after }: DiffFile): string | undefined {
  const [was, is] = [before ?? after, after ?? before].map((version) =>
    KINDS.find((kind) => GIT_MODES[kind] === version?.mode),
  );
  if (!was || !is) return undefined;
  if (was !== is) return `${t(`diff.mode.${was}`)} → ${t(`diff.mode.${is}`)}`;
  return is === 'file' || (is === 'executable' && before) ? undefined : t(`diff.mode.${is}`);
}

interface Props {
  file: DiffFile;
  folded: boolean;
  onToggle: () => void;
  /** What can be done to the file. */
  children: ReactNode;
}

export function FileHeader({ file, folded, onToggle, children }: Props) {
  const mode = modeOf(file);
  return (
    <div className={styles.header} role="group" aria-label={file.path}>
      <button className={styles.title} aria-expanded={!folded} onClick={onToggle}>
        <ChevronRight />
        <StatusLetter status={file.status} />
        {file.oldPath !== null && (
          <>
            <FilePath path={file.oldPath} />
            <ArrowRight />
          </>
        )}
        <FilePath path={file.path} />
        {mode && <Tag>{mode}</Tag>}
        <LineCounts added={file.added} removed={file.removed} />
      </button>
      {children}
    </div>
  );
}

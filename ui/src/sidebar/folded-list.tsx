import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { toggleFold, useFolded, type Fold } from '../navigation';
import styles from './sidebar.module.css';

interface Props {
  fold: Fold;
  label: string;
  children: ReactNode[];
}

/** Things that were put away. It does not show while it is empty. */
export function FoldedList({ fold, label, children }: Props) {
  const folded = useFolded(fold);
  if (children.length === 0) return null;
  return (
    <div>
      <button className={styles.minorRow} aria-expanded={!folded} onClick={() => toggleFold(fold)}>
        <ChevronRight className={styles.chevron} />
        {label} <span>{children.length}</span>
      </button>
      {!folded && <ul>{children}</ul>}
    </div>
  );
}

import type { FileChange } from '@belay/sdk';
import { visible } from '../code';
import { t } from '../strings';
import styles from './labels.module.css';

export function StatusLetter({ status }: Pick<FileChange, 'status'>) {
  const label = t(`diff.status.${status}`);
  return (
    <span className={styles.status} data-status={status} role="img" aria-label={label} title={label}>
      {label.charAt(0)}
    </span>
  );
}

export function LineCounts({ added, removed }: Pick<FileChange, 'added' | 'removed'>) {
  return (
    <span className={styles.counts}>
      {added > 0 && <span data-status="added">+{added}</span>}
      {removed > 0 && <span data-status="deleted">−{removed}</span>}
    </span>
  );
}

/** Where room is short, its folders give way before its name. Its parts keep their order in any script. */
export function FilePath({ path }: { path: string }) {
  const folders = visible(path).split('/');
  const name = folders.pop();
  return (
    <code className={styles.path} title={visible(path)}>
      <span>
        {folders.map((folder, depth) => (
          <span key={depth}>
            <bdi dir="ltr">{folder}</bdi>/
          </span>
        ))}
      </span>
      <bdi dir="ltr">{name}</bdi>
    </code>
  );
}

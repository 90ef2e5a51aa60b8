import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import styles from './pick-item.module.css';

interface Props {
  /** Tells it from the others of its list. */
  value: string;
  icon: ReactNode;
  label: string;
  detail?: string;
  /** At its end, such as its shortcut. */
  hint?: string;
  onSelect: () => void;
}

/** A row of a `cmdk` list, which is searched from a field above it. */
export function PickItem({ icon, label, detail, hint, ...item }: Props) {
  return (
    <Command.Item className={styles.item} {...item}>
      {icon ?? <svg className="lucide" />}
      <bdi className="truncate">{label}</bdi>
      <small className="truncate">{detail}</small>
      {hint && <kbd>{hint}</kbd>}
    </Command.Item>
  );
}

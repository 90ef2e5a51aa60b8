import type { LucideIcon } from 'lucide-react';
import styles from './mark.module.css';

interface MarkProps {
  icon: LucideIcon;
  label: string;
  tone?: 'waiting' | 'failed';
  count?: number;
}

/** A small sign beside a name. */
export function Mark({ icon: Icon, label, tone, count }: MarkProps) {
  return (
    <span className={styles.mark} data-tone={tone} role="img" aria-label={label} title={label}>
      <Icon />
      {count}
    </span>
  );
}

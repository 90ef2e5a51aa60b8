import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../strings';
import buttonStyles from './button.module.css';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  title: string;
  help: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Fills a place that has nothing else to show: why it is empty, and what to do. */
export function EmptyState({ title, help, actions, children }: EmptyStateProps) {
  return (
    <div className={styles.place}>
      <div className={styles.content}>
        <img src="/favicon.svg" alt="" width={36} height={36} />
        <div>
          <h1>{title}</h1>
          <p className={styles.help}>{help}</p>
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
        {children}
      </div>
    </div>
  );
}

/** Fades in late, so that a short wait shows nothing. */
export function Loading({ label = t('common.loading') }: { label?: string }) {
  return (
    <p role="status" className={styles.loading}>
      <LoaderCircle className={buttonStyles.spinner} />
      {label}
    </p>
  );
}

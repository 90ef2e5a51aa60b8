import type { ReactNode } from 'react';
import { Message } from '../kit';
import styles from './review.module.css';

/** Stands where there is no diff to show. */
export function Placeholder({ title, help, children }: { title: string; help: string; children?: ReactNode }) {
  return (
    <div className={styles.placeholder}>
      <h2>{title}</h2>
      <Message text={help} />
      {children}
    </div>
  );
}

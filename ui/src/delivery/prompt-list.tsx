import type { ReactNode } from 'react';
import styles from './prompt-list.module.css';

/** Prompts that have yet to go into a session. It does not show while it is empty. */
export function PromptList({ label, children }: { label: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <ol className={styles.list} aria-label={label}>
      {children}
    </ol>
  );
}

interface ItemProps {
  text: string;
  /** What it waits for, or what went wrong. */
  note: string;
  failed?: boolean;
  /** Its buttons. */
  children: ReactNode;
}

export function PromptItem({ text, note, failed, children }: ItemProps) {
  return (
    <li data-failed={failed}>
      <p tabIndex={0}>{text}</p>
      <div>
        <span>{note}</span>
        {children}
      </div>
    </li>
  );
}

import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './message.module.css';

/** A sentence from the host or the catalogue, with what stands between backticks set as code. */
export function Message({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/);
  return (
    <span className={styles.message}>{parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</span>
  );
}

export function ErrorNote({ text }: { text: string }) {
  return (
    <p role="alert" className={styles.error}>
      <CircleAlert />
      <Message text={text} />
    </p>
  );
}

/** Something to know before going on. */
export function Note({ text }: { text: string }) {
  return (
    <p role="status" className={styles.note}>
      <TriangleAlert />
      <Message text={text} />
    </p>
  );
}

export function Tag({ tone, children }: { tone?: 'done' | 'waiting' | 'failed'; children: ReactNode }) {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}

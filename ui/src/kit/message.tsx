import { CircleAlert } from 'lucide-react';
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

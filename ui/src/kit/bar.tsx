import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './bar.module.css';
import { Message } from './message';

interface Props {
  text: string;
  failed?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

/** A line across a pane, for what needs a look. */
export function Bar({ text, failed, children }: Props) {
  return (
    <div role="status" className={styles.bar} data-failed={failed}>
      {failed ? <CircleAlert /> : <Info />}
      <Message text={text} />
      {children}
    </div>
  );
}

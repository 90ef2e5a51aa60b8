import type { Session } from '@belay/sdk';
import { Slot } from '../slots';
import styles from './question.module.css';

/** Why a session needs you, uncut, since no terminal stands beside it, and the buttons that answer. */
export function Question({ session }: { session: Session }) {
  const { waiting, lastTurn, tool } = session;
  const why = waiting?.message ?? lastTurn?.reason;
  const detail = waiting && tool?.detail && !why?.includes(tool.detail) ? tool.detail : undefined;
  return (
    <div className={styles.question}>
      {why && <p>{why}</p>}
      {detail && <code>{detail}</code>}
      <Slot name="needsYou" about={{ session }} />
    </div>
  );
}

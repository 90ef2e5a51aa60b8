import type { Session } from '@belay/sdk';
import { useEffect } from 'react';
import { call, reportUnlessDisconnected, socket } from '../connection';
import { hasAttention, onAttentionChange } from '../sessions';

/** New with each load, so that a reloaded window does not show again what it was given before. */
export const THIS_WINDOW = crypto.randomUUID();

const shown = new Set<{ id: string }>();

function report(): void {
  const sessions = [...shown].map(({ id }) => id);
  call('notifications.watch', { window: THIS_WINDOW, focused: hasAttention(), sessions }).catch(
    reportUnlessDisconnected,
  );
}

/** Keeps the host told whether someone looks at this window, and what it shows. */
export function reportPresence(): void {
  socket.on('connect', report);
  onAttentionChange(report);
}

/** Stands in each visible pane, and draws nothing. */
export function PanePresence({ session: { id } }: { session: Session }) {
  useEffect(() => {
    const pane = { id };
    shown.add(pane);
    report();
    return () => {
      shown.delete(pane);
      report();
    };
  }, [id]);
  return null;
}

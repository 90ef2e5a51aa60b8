import type { Session } from '@belay/sdk';
import { useEffect, useSyncExternalStore } from 'react';
import { call, reportUnlessDisconnected, useConnected } from '../connection';

const EVENTS = ['focus', 'blur', 'visibilitychange'];

function onAttentionChange(listener: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, listener);
  return () => EVENTS.forEach((event) => removeEventListener(event, listener));
}

const hasAttention = () => document.hasFocus() && !document.hidden;

/** Marks the shown session's turns as read, but only while someone can be looking at them. */
export function useMarkRead({ id, unread, turns }: Session): void {
  const watched = useSyncExternalStore(onAttentionChange, hasAttention);
  const connected = useConnected();
  useEffect(() => {
    if (unread && watched && connected)
      call('sessions.markRead', { session: id, turns }).catch(reportUnlessDisconnected);
  }, [id, unread, turns, watched, connected]);
}

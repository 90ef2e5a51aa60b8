import type { Session } from '@belay/sdk';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { call, reportUnlessDisconnected, useConnected } from '../connection';

const EVENTS = ['focus', 'blur', 'visibilitychange'];

function onAttentionChange(listener: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, listener);
  return () => EVENTS.forEach((event) => removeEventListener(event, listener));
}

const hasAttention = () => document.hasFocus() && !document.hidden;

/** Whether someone can be looking at this window. */
export const useAttention = () => useSyncExternalStore(onAttentionChange, hasAttention);

/**
 * Marks the shown session's turns as read, but only while someone can be looking at them. One that is marked unread
 * under their eyes stays so until they come back to it.
 */
export function useMarkRead({ id, unread, turns }: Session): void {
  const watched = useAttention();
  const connected = useConnected();
  const markRead = useEffectEvent(() => {
    if (unread) call('sessions.markRead', { session: id, turns }).catch(reportUnlessDisconnected);
  });
  useEffect(() => {
    if (watched && connected) markRead();
  }, [id, turns, watched, connected]);
}

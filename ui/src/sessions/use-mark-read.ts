import type { Session } from '@belay/sdk';
import { useEffect, useEffectEvent } from 'react';
import { call, reportUnlessDisconnected, useConnected } from '../connection';
import { useAttention } from './attention';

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

import { codeOf, type Session } from '@belay/sdk';
import { useEffect } from 'react';
import { call, reportUnlessDisconnected, useConnected } from '../connection';
import { useAttention } from '../sessions';

/** Stands in each visible pane. An agent that was parked for idleness is resumed once someone looks at it. */
export function WakeOnShow({ session: { id, parkedBy } }: { session: Session }) {
  const isWatched = useAttention();
  const connected = useConnected();
  useEffect(() => {
    if (parkedBy !== 'idle' || !isWatched || !connected) return;
    call('sessions.resume', { session: id }).catch((error: unknown) => {
      // A prompt or another window was first.
      if (codeOf(error) !== 'wrong_state') reportUnlessDisconnected(error);
    });
  }, [id, parkedBy, isWatched, connected]);
  return null;
}

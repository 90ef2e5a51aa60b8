import { NOTIFICATIONS_TOPIC, type OutputOf } from '@belay/sdk';
import { create } from 'zustand';
import { call, onOutdated, reportUnlessDisconnected, socket } from '../connection';
import { needsYou, useWorkspace } from '../workspace';

type Standing = OutputOf<'notifications.list'>;

/** The notifications that nobody has dealt with, whichever window shows them. */
export const useStanding = create<{ all: Standing }>(() => ({ all: [] }));

export function followNotifications(): void {
  const ask = () =>
    void call('notifications.list', {}).then((all) => useStanding.setState({ all }), reportUnlessDisconnected);
  socket.on('workspace', ask);
  onOutdated(NOTIFICATIONS_TOPIC, ask);
}

/** How many sessions need you, or have news that nobody has seen. */
export function useNewsCount(): number {
  const { all } = useStanding();
  return useWorkspace(({ sessions }) => {
    const needing = [...sessions.values()].filter((session) => needsYou(session) && !session.muted);
    return new Set([...needing.map(({ id }) => id), ...all.map(({ session }) => session)]).size;
  });
}

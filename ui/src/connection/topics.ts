import type { WorkspaceChange } from '@belay/sdk';
import { useEffect, useReducer } from 'react';
import { socket } from './socket';

/** Hears whenever the host says that a topic is out of date. Returns what stops that. */
export function onOutdated(topic: string, listener: () => void): () => void {
  const hear = (change: WorkspaceChange) => change.type === 'outdated' && change.topic === topic && listener();
  socket.on('change', hear);
  return () => void socket.off('change', hear);
}

/** A number that grows whenever a topic is out of date. Pass it to `useQuery`. */
export function useRevision(topic: string): number {
  const [revision, advance] = useReducer((count: number) => count + 1, 0);
  useEffect(() => onOutdated(topic, advance), [topic]);
  return revision;
}

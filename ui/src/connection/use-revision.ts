import type { WorkspaceChange } from '@belay/sdk';
import { useEffect, useReducer } from 'react';
import { socket } from './socket';

/** A number that grows whenever the host says that a topic is out of date. Pass it to `useQuery`. */
export function useRevision(topic: string): number {
  const [revision, advance] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const hear = (change: WorkspaceChange) => change.type === 'outdated' && change.topic === topic && advance();
    socket.on('change', hear);
    return () => void socket.off('change', hear);
  }, [topic]);
  return revision;
}

import { useEffect } from 'react';
import type { Command } from './command';

const handlers = new Map<string, () => unknown>();

/** A command that needs what a panel has drawn. It applies while that panel offers it with `useCommandHandler`. */
export const panelCommand = (command: Omit<Command, 'when' | 'run'>): Command => ({
  ...command,
  when: () => handlers.has(command.id),
  run: () => handlers.get(command.id)?.(),
});

/** For a component of which the window shows one at a time. With `false`, the command does not apply. */
export function useCommandHandler({ id }: Command, handler: (() => unknown) | false): void {
  useEffect(() => {
    if (!handler) return;
    handlers.set(id, handler);
    return () => void handlers.delete(id);
  }, [id, handler]);
}

import { useEffect } from 'react';
import { isDialogOpen, isMac, reportFailure } from '../kit';
import { currentProject, selectedSession } from '../navigation';
import { checkoutAt, workspace } from '../workspace';
import { applies, type Command, type Target } from './command';
import { formatShortcut, matchesShortcut } from './shortcut';

const registry = new Map<string, Command>();

export function registerCommands(commands: Command[]): void {
  for (const command of commands) registry.set(command.id, command);
}

export const allCommands = () => [...registry.values()];

export const hintOf = ({ shortcut }: Command) => shortcut && formatShortcut(shortcut, isMac);

export function currentTarget(): Target {
  const session = selectedSession();
  return {
    session,
    checkout: checkoutAt(workspace(), session?.checkout),
    project: currentProject(workspace(), session),
  };
}

/** Never rejects. */
export async function runCommand(command: Command, target = currentTarget()): Promise<void> {
  try {
    if (applies(command, target)) await command.run(target);
  } catch (error) {
    reportFailure(error);
  }
}

function runShortcut(event: KeyboardEvent): void {
  if (isDialogOpen()) return;
  const command = allCommands().find(({ shortcut }) => shortcut && matchesShortcut(event, shortcut, isMac));
  if (!command || command.shortcut?.native) return;
  event.preventDefault();
  event.stopPropagation();
  void runCommand(command);
}

/** Listens while capturing, which is before the terminal does. */
export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', runShortcut, { capture: true });
    return () => removeEventListener('keydown', runShortcut, { capture: true });
  }, []);
}

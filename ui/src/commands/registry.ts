import { useEffect } from 'react';
import { isDialogOpen, isMac, reportFailure } from '../kit';
import { currentProject, selectedSession, sessionBesideEmptyPane } from '../navigation';
import { checkoutAt, workspace } from '../workspace';
import { applies, type Command, type Target } from './command';
import { formatKeys, keysOf, keysPressed, otherClaimOn, type Keys } from './shortcut';

const registry = new Map<string, Command>();

export function registerCommands(commands: Command[]): void {
  for (const command of commands) registry.set(command.id, command);
}

export const allCommands = () => [...registry.values()];

/** The user's keys for a command, else its own. Empty for none. */
export function keysFor({ id, shortcut }: Command, chosen = workspace().preferences['shortcuts.keys']): Keys {
  const own = shortcut ? keysOf(shortcut, isMac) : '';
  return shortcut?.native ? own : (chosen[id] ?? own);
}

export const hintOf = (command: Command) => formatKeys(keysFor(command), isMac) || undefined;

export function currentTarget(): Target {
  const session = selectedSession();
  const near = session ?? sessionBesideEmptyPane();
  return {
    session,
    checkout: checkoutAt(workspace(), session?.checkout),
    project: currentProject(workspace(), near),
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

export const isInTerminal = () => Boolean(document.activeElement?.closest('.xterm'));

function runShortcut(event: KeyboardEvent): void {
  const pressed = keysPressed(event);
  if (!pressed || isDialogOpen()) return;
  // Of two that share their keys, the one that the user gave them to wins.
  const bound = allCommands().filter((each) => keysFor(each) === pressed);
  const command = bound.find(({ id }) => id in workspace().preferences['shortcuts.keys']) ?? bound[0];
  if (!command || command.shortcut?.native) return;
  if (otherClaimOn(pressed) === 'agent' && isInTerminal() && command.yieldsKeys?.(currentTarget())) return;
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

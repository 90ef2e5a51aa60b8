import { CommandIconButton, type Command } from '../commands';
import { fillSlot } from './slots';

/** Gives a command a button at the foot of the sidebar. */
export const addSidebarButton = (command: Command) =>
  fillSlot('sidebarButton', () => <CommandIconButton command={command} />);

import { PanelRight } from 'lucide-react';
import { CommandIconButton, registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { closeDock, dockCommand, useDock } from './tabs';

const toggleDock = dockCommand({
  id: 'dock.toggle',
  title: 'dock.toggle',
  icon: PanelRight,
  shortcut: { chord: 'app', letter: 'D' },
  run: () => (useDock.getState().open ? closeDock() : useDock.setState({ open: true })),
});

export function installDock(): void {
  registerCommands([toggleDock]);
  fillSlot('paneHeader', ({ session }) => <CommandIconButton command={toggleDock} target={{ session }} />);
}

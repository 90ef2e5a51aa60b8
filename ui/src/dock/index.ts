import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { DockButton, dockCommands } from './dock-commands';

export { Dock } from './dock';
export { TabContent, TabList } from './tab-parts';
export { addDockTab, dockCommand, onDockTabShown, showDockTab, tabs as dockTabs, type SessionTab } from './tabs';

export function installDock(): void {
  registerCommands(dockCommands);
  fillSlot('paneHeader', DockButton);
}

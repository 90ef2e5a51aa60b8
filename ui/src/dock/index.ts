export { Dock } from './dock';
export { addDockTab, dockCommand, onDockTabShown, showDockTab, tabs as dockTabs, type DockTab } from './tabs';
export { installDock } from './toggle';

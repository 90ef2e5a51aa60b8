export { Dock } from './dock';
export { addDockTab, dockCommand, showDockTab, type DockTab } from './tabs';
export { installDock } from './toggle';
